import { at, fill, glow, haze, linear, oval, repeat, rimmed, slab, stroke, vignette, wash, within } from '../brush.ts';
import { CREAM, fade, GOLD, INK, mix } from '../palette.ts';
import { bookPile } from '../props/books.ts';
import { flicker, lantern } from '../props/candle.ts';
import { moths } from '../props/dream.ts';
import { flagFloor } from '../props/floor.ts';
import { dust, lightPool } from '../props/lighting.ts';
import { loosePages, page } from '../props/pages.ts';
import { inDistance, type Point, toward } from '../props/perspective.ts';
import { table } from '../props/table.ts';
import { lightShaft } from '../props/window.ts';
import type { Ctx, Frame, Motion, Random, Setting } from '../types.ts';

const ZENITH: Point = [0, -2500];
const GREEN = '#58f0a0';
const BRASS = '#c8a060';

function paintDrawer(ctx: Ctx, random: Random, wood: string): void {
  rimmed(ctx, slab(2, -56, 76, 52, 4), mix(wood, INK, random() * 0.3), mix(wood, CREAM, 0.14), 0, 2);
  fill(ctx, slab(27, -46, 26, 13, 1), mix(wood, CREAM, random.between(0.15, 0.4)));
  fill(ctx, 'M30-15q10-18 20 0z', mix(wood, BRASS, 0.55));
}

/** A tower of drawers, `columns` wide from x = `from`, narrowing toward the zenith. */
function paintCabinet(
  ctx: Ctx,
  random: Random,
  from: number,
  columns: number,
  bottom: number,
  size: number,
  wood: string,
): void {
  const to = from + columns * 80 * size;
  const face = `M${from} ${bottom}H${to}L${toward(ZENITH, 0.7, to, bottom)}${toward(ZENITH, 0.7, from, bottom)}z`;
  haze(ctx, (from + to) / 2, bottom, to - from, 50, INK, 0.8);
  stroke(ctx, face, mix(wood, BRASS, 0.25), 22 * size);
  stroke(ctx, face, mix(wood, INK, 0.3), 17 * size);
  fill(ctx, face, mix(wood, INK, 0.6));
  for (let scale = 1; scale > 0.74; scale *= 1 - size * 0.0175) {
    inDistance(ctx, ZENITH, scale, () =>
      repeat(columns, (column) => {
        const x = from + column * 80 * size;
        at(ctx, x, bottom, { scale: size }, () => {
          ctx.transform(1, 0, x / (bottom - ZENITH[1]), 1, 0, 0);
          if (random() < 0.05) {
            repeat(3, (sheet) =>
              fill(ctx, slab(12 + sheet * 17, random.between(-60, -48), 22, 30), mix(wood, CREAM, 0.45)),
            );
            ctx.translate(0, 14);
          }
          paintDrawer(ctx, random, wood);
        });
      }),
    );
  }
}

function paintDrawers(ctx: Ctx, frame: Frame): void {
  const { random, right } = frame;
  wash(ctx, frame, 0, 720, INK, '#28306c', '#5860a8');
  flagFloor(ctx, frame, 700, '#383868', '#0c0a20');
  for (const x of [-760, 590]) if (right > 420) paintCabinet(ctx, random, x, 4, 700, 0.55, '#404480');
  paintCabinet(ctx, random, -192, 6, 716, 0.8, '#2c3458');
  for (const [x, y] of [
    [-300, 300],
    [250, 200],
    [540, 300],
    [-700, 230],
  ] as const) {
    stroke(ctx, `M${x - 110} ${y}h220m0-30h-220${'m20 0v30m0-30'.repeat(10)}`, '#141434', 4);
  }
  haze(ctx, 0, 700, 1200, 130, '#7080c8', 0.3);
  for (const x of [-560, 290]) paintCabinet(ctx, random, x, 3, 766, 1.12, '#44305c');
  for (const x of [-1250, 780]) if (right > 560) paintCabinet(ctx, random, x, 4, 830, 1.46, '#342040');
  repeat(14, (rung) =>
    stroke(
      ctx,
      `M${toward(ZENITH, 0.982 ** rung, -530, 770)}${toward(ZENITH, 0.982 ** rung, -456, 770)}`,
      '#94705c',
      6,
    ),
  );
  for (const x of [-536, -462]) stroke(ctx, `M${x} 812L${toward(ZENITH, 0.7, x, 812)}`, '#94705c', 8);
  lightPool(ctx, 640, 330, 240, 300, '#907030');
  lantern(ctx, 640, 330, 0.55, GOLD, 320);
  wash(ctx, frame, 0, 400, fade(INK, 0.9), fade(INK, 0.3), fade(INK, 0));
  loosePages(ctx, random, { x: -760, y: 790, width: 560, height: 70 }, 8, '#687098');
}

function paintStairDown(ctx: Ctx): void {
  const well = oval(10, 832, 136, 44);
  stroke(ctx, well, '#485880', 14);
  fill(ctx, well, '#02020a');
  within(ctx, well, () => {
    glow(ctx, 90, 870, 130, '#8050f0', 0.7);
    repeat(8, (_, share) => {
      const depth = 1 - share;
      at(ctx, 10, 832 + depth * 46, { scaleY: 0.33 }, () => {
        ctx.rotate(1.9 + depth * 3.6);
        rimmed(
          ctx,
          'M0 0L140-40Q150 0 140 40z',
          mix('#587898', '#180c40', depth),
          mix('#b0e0d0', '#6040c0', depth),
          0,
          5,
        );
      });
    });
  });
  stroke(ctx, 'M10 850V778M-126 832v-52q4-36 100-42M-102 806v-50M-66 795v-51M-26 789v-51', '#8c8060', 4);
  fill(ctx, oval(10, 776, 6), BRASS);
}

function paintFile(ctx: Ctx, { random }: Frame): void {
  fill(ctx, slab(-2, 404, 92, 46), '#02020a');
  fill(ctx, 'M-2 420l-16 14h128l-20-14z', '#584c68');
  repeat(5, (sheet) =>
    at(ctx, 4 + sheet * 21, 428, { angle: sheet * 0.12 - 0.25, scale: 0.8 }, () => page(ctx, random, '#b8c0b0')),
  );
  at(ctx, -22, 514, { scale: 1.66, scaleY: 1.45 }, () => paintDrawer(ctx, random, '#5c4c70'));
  table(ctx, 0, 660, 300, 108, '#38304c', GREEN);
  lightPool(ctx, -10, 570, 440, 400, '#389050');
  lightShaft(ctx, -52, 520, 80, 0, 690, 280, '#d0ffb0', 0.2);
  stroke(ctx, 'M-132 640h44m-22-2q-26-110 44-126', BRASS, 6);
  at(ctx, -52, 520, { angle: -0.2 }, () => {
    glow(ctx, 0, 8, 150, GREEN, 0.2);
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
    flicker(-50, 540, 320, GREEN, 0.12),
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
