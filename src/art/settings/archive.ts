import { at, fill, glow, haze, linear, oval, repeat, rimmed, slab, stroke, vignette, wash, within } from '../brush.ts';
import { CREAM, fade, INK, mix } from '../palette.ts';
import { bookPile } from '../props/books.ts';
import { flicker } from '../props/candle.ts';
import { moths } from '../props/dream.ts';
import { flagFloor } from '../props/floor.ts';
import { dust, lightPool } from '../props/lighting.ts';
import { loosePages, page } from '../props/pages.ts';
import { inDistance, type Point, toward } from '../props/perspective.ts';
import { table } from '../props/table.ts';
import { lightShaft } from '../props/window.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '../types.ts';

const ZENITH: Point = [40, -420];
const GREEN = '#58f0a0';
const BRASS = '#c8a060';

function paintDrawer(ctx: Ctx, random: Random, wood: string): void {
  rimmed(ctx, slab(2, -56, 76, 52, 4), mix(wood, INK, random() * 0.3), mix(wood, CREAM, 0.14), 0, 2);
  fill(ctx, slab(27, -46, 26, 13, 1), mix(wood, CREAM, random.between(0.15, 0.4)));
  fill(ctx, 'M30-15q10-18 20 0z', mix(wood, BRASS, 0.55));
}

/** A cliff of drawers between two x's, narrowing toward the zenith. */
function paintCabinet(
  ctx: Ctx,
  random: Random,
  from: number,
  to: number,
  bottom: number,
  size: number,
  wood: string,
): void {
  const face = `M${from} ${bottom}H${to}L${toward(ZENITH, 0.3, to, bottom)}${toward(ZENITH, 0.3, from, bottom)}z`;
  stroke(ctx, face, fade(INK, 0.3), 60 * size);
  stroke(ctx, face, mix(wood, BRASS, 0.2), 14 * size);
  fill(ctx, face, mix(wood, INK, 0.6));
  for (let scale = 1; scale > 0.36; scale *= 1 - size * 0.05) {
    inDistance(ctx, ZENITH, scale, () => {
      for (let x = from; x < to - 1; x += 80 * size) {
        if (Math.abs(x * scale) > 1250) continue;
        at(ctx, x, bottom, { scale: size }, () => {
          ctx.transform(1, 0, (x - 40) / (bottom + 420), 1, 0, 0);
          if (random() < 0.035) {
            repeat(3, (sheet) =>
              fill(ctx, slab(12 + sheet * 17, random.between(-62, -50), 22, 30), mix(wood, CREAM, 0.5)),
            );
            ctx.translate(0, 14);
          }
          paintDrawer(ctx, random, wood);
        });
      }
    });
  }
}

function paintDrawers(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  wash(ctx, frame, 0, 720, INK, '#242858');
  flagFloor(ctx, frame, 710, '#282850', '#0c0a20');
  paintCabinet(ctx, random, -352, 352, 710, 0.8, '#343468');
  haze(ctx, 0, 330, 420, 260, '#38488c', 0.4);
  const reach = 330 + Math.ceil(right / 42) * 96;
  paintCabinet(ctx, random, -reach, -330, 770, 1.2, '#3c284c');
  paintCabinet(ctx, random, 330, reach, 770, 1.2, '#3c284c');
  repeat(16, (rung) =>
    stroke(
      ctx,
      `M${toward(ZENITH, 0.94 ** rung, -560, 760)}${toward(ZENITH, 0.94 ** rung, -480, 760)}`,
      '#80605c',
      6 - rung / 5,
    ),
  );
  for (const x of [-580, -496]) stroke(ctx, `M${x} 800L${toward(ZENITH, 0.3, x, 800)}`, '#80605c', 7);
  wash(ctx, frame, 0, 480, fade(INK, 0.92), fade(INK, 0.35), fade(INK, 0));
  loosePages(ctx, random, { x: -760, y: 790, width: 560, height: 70 }, 8, '#687098');
}

function paintStairDown(ctx: Ctx): void {
  const well = 'M-70 782H110l60 92H-110z';
  stroke(ctx, well, '#485078', 12);
  fill(ctx, well, '#02020a');
  within(ctx, well, () =>
    repeat(7, (step, share) => {
      const tread = `M${-130 + step * 36} ${896 + step * 4}l44-${122 - step * 11}h30l-38 ${122 - step * 11}z`;
      rimmed(ctx, tread, mix('#4c5c84', INK, share), mix('#90b0c0', INK, share), 2, -2);
    }),
  );
  glow(ctx, 120, 850, 90, '#7050e0', 0.4);
}

function paintFile(ctx: Ctx, { random }: Frame): void {
  fill(ctx, slab(-2, 392, 92, 58), '#02020a');
  fill(ctx, 'M-2 420l-16 14h128l-20-14z', '#584c68');
  repeat(5, (sheet) =>
    at(ctx, 4 + sheet * 21, 428, { angle: sheet * 0.12 - 0.25, scale: 0.8 }, () => page(ctx, random, '#b8c0b0')),
  );
  at(ctx, -22, 514, { scale: 1.66, scaleY: 1.45 }, () => paintDrawer(ctx, random, '#5c4c70'));
  table(ctx, 0, 660, 300, 108, '#38304c', GREEN);
  lightPool(ctx, -10, 570, 440, 400, '#48b060');
  lightShaft(ctx, -52, 520, 80, 0, 690, 280, '#d0ffb0', 0.3);
  stroke(ctx, 'M-132 640h44m-22-2q-26-110 44-126', BRASS, 6);
  at(ctx, -52, 520, { angle: -0.2 }, () => {
    glow(ctx, 0, 8, 150, GREEN, 0.4);
    fill(ctx, oval(0, 14, 54, 9), CREAM);
    fill(
      ctx,
      'M-58 14q0-36 26-38h64q26 2 26 38q-58-8-116 0z',
      linear(ctx, 0, -24, 0, 14, '#0c6848', '#28c878', '#98f8a8'),
    );
    stroke(ctx, 'M-36-14h50M40 16v30', fade(CREAM, 0.6));
  });
  at(ctx, 22, 630, { angle: 0.05 }, () => {
    ctx.transform(1, 0, -0.25, 1, 0, 0);
    fill(ctx, slab(-66, -20, 140, 52), '#40302c');
    fill(ctx, slab(-62, -26, 140, 52), CREAM);
    fill(ctx, 'M-68-34h44l6 6h88v48H-68z', '#e8c880');
    stroke(ctx, 'M-68-4H70M6-28v58M6-4c-44-34-44 12 0 0c44-34 44 12 0 0q-6 26-16 40m16-40q24 20 22 62', '#d82040', 5);
  });
}

function paintBoxes(ctx: Ctx, { left, right, random }: Frame): void {
  bookPile(ctx, random, right - 10, 1010, 6, [INK, 0.9], 1.8);
  repeat(3, (box) =>
    at(ctx, left - 50 - box * 14, 1010 - box * 84, { scale: 1.6, angle: box * 0.03 }, () =>
      paintDrawer(ctx, random, '#0e0a1c'),
    ),
  );
}

function motion(): Motion[] {
  return [
    flicker(-50, 540, 320, GREEN, 0.2),
    moths({ x: -130, y: 440, width: 130, height: 60 }, 2),
    dust({ x: -170, y: 420, width: 340, height: 220 }, '#b0ffc8'),
    {
      sprite: { shape: 'page', color: '#8898b8' },
      size: 44,
      area: { x: -260, y: 0, width: 520, height: 200 },
      count: 4,
      life: 11,
      velocity: [0, 26],
      wander: 30,
      tumble: 0.5,
    },
  ];
}

export default {
  light: { color: '#90f0b0', from: 'right' },
  back: [paintDrawers, paintFile, paintStairDown],
  front: [paintBoxes, vignette],
  motion,
} satisfies Setting;
