import {
  across,
  additive,
  at,
  fill,
  glow,
  haze,
  linear,
  repeat,
  rimmed,
  slab,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { bookPile } from '../../../art/props/books.ts';
import { flicker } from '../../../art/props/candle.ts';
import {
  MOTH_GOLD,
  moths,
  paintBentCase,
  paintMothLamp,
  SEA_BLACK,
  SEA_DEEP,
  SEA_GLASS,
  SEA_GREEN,
} from '../../../art/props/dream.ts';
import { paintMist } from '../../../art/props/hills.ts';
import { archway } from '../../../art/props/masonry.ts';
import { page } from '../../../art/props/pages.ts';
import { tendril } from '../../../art/props/roots.ts';
import { scribble } from '../../../art/props/scribble.ts';
import { paintRipples, paintWater } from '../../../art/props/water.ts';

const LAMP = { x: -270, y: 104 };
const FLOOR = 770;

const SPOTS = {
  ledger: { x: 0, y: 290, size: 500 },
  volumes: { x: 16, y: 130, size: 300 },
  bell: { x: -330, y: 372, size: 120 },
};

function paintFarShelves(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, FLOOR, SEA_BLACK, '#0e3c4a', '#2f8c80');
  across(frame, 230, (x) => {
    if (x)
      paintBentCase(
        ctx,
        frame.random,
        [x * 1.1, FLOOR, x * 1.1, 500, x, 200, x * 0.66, -70],
        190,
        ['#12444f', 0.8],
        0.5,
      );
  });
  paintMist(ctx, frame, FLOOR, 280, '#58bca4', 0.6);
  paintWater(ctx, frame, { top: FLOOR, far: '#2f8078', near: SEA_BLACK, glint: MOTH_GOLD });
  for (const [x, count] of [
    [-700, 19],
    [-560, 11],
    [540, 22],
    [690, 9],
    [1000, 16],
    [-1000, 12],
  ] as const) {
    paintRipples(ctx, x, 806, 150, SEA_GLASS);
    bookPile(ctx, frame.random, x, 806, count, [SEA_DEEP, 0.6], 1.4);
  }
  for (const [x, y, scale] of [
    [-560, 240, 0.5],
    [700, 320, 0.42],
    [-800, 130, 0.3],
  ] as const)
    at(ctx, x, y, { scale }, () => {
      stroke(ctx, 'M0-70V-900', '#5c3c1c', 4);
      paintMothLamp(ctx, frame.random);
    });
}

/** Octavio's five autumns, of which one is still warm. */
function paintVolumes(ctx: Ctx, { writing }: Frame): void {
  for (const [index, cloth] of ['#48589c', '#54307c', '#2c6858', '#8c6838', '#b04848'].entries())
    at(ctx, index * 60 - 104, 260, { angle: index * 0.035 - 0.06 }, () => {
      const top = -200 + (index % 3) * 14;
      if (index === 4) glow(ctx, 0, -130, 130, AMBER, 0.4);
      fill(ctx, slab(-28, top, 56, 220, 9), linear(ctx, -28, 0, 28, 0, cloth, mix(cloth, SEA_BLACK, 0.6)));
      stroke(ctx, `M-25 ${top + 16}h50m-50 7h50m-50 48h50`, fade(MOTH_GOLD, 0.6));
      write(ctx, writing.spine, HANDS.painted, { x: -25, y: top + 34, width: 50, height: 26 });
    });
}

function paintDesk(ctx: Ctx, { random }: Frame): void {
  const body = 'M-300 430H300Q250 620 310 800H-310Q-250 620-300 430z';
  haze(ctx, 0, 812, 440, 70, SEA_BLACK, 0.9);
  fill(ctx, body, linear(ctx, -200, 400, 100, 860, '#4c3438', '#2a2634', '#12222e'));
  within(ctx, body, () =>
    repeat(5, (row) =>
      repeat(8, (file) => {
        const [x, y] = [file * 68 - 269, 486 + row * 62];
        if (row > 1 && (file === 3 || file === 4)) return;
        const out = random() < 0.16 ? 9 : 0;
        fill(ctx, slab(x, y, 62, 54), fade(INK, 0.6));
        if (out) at(ctx, x + 30, y + 10, { scale: 0.7, angle: random() - 0.5 }, () => page(ctx, random, '#c8c098'));
        rimmed(ctx, slab(x, y + out, 60, 52), mix('#54403e', '#162632', row / 5 + random() * 0.2), '#80684c', 0, -2);
        stroke(ctx, `M${x + 22} ${y + out + 30}q8 10 16 0M${x + 22} ${y + out + 17}h16`, fade(MOTH_GOLD, 0.5), 3);
      }),
    ),
  );
  // A door of the ordinary size, for scale.
  archway(ctx, 0, 800, 84, 160, '#4a3c3c', '#d8ffe0', '#48b8a0');
  fill(ctx, 'M-42 800V706q2-34 22-50V808z', '#2a2028');
  additive(ctx, () => haze(ctx, 4, 826, 90, 40, SEA_GLASS, 0.4));
  rimmed(
    ctx,
    'M-384 412H384q10 14-6 26q-40 4-62 36H-316q-22-32-62-36q-16-12-6-26z',
    linear(ctx, 0, 412, 0, 474, '#7a5238', '#2a1e28'),
    '#f0c078',
    0,
    -4,
  );
}

function paintLedger(ctx: Ctx, { random }: Frame): void {
  for (const flip of [true, false])
    at(ctx, SPOTS.ledger.x, SPOTS.ledger.y + 120, { flip }, () => {
      fill(ctx, 'M-1-200L262-226L318 4H30Q16 16-1 14z', '#6a2040');
      fill(ctx, 'M318 4h-44l36-34z', GOLD);
      fill(ctx, 'M0-200L254-228L300-8H40Q14-8 0 6z', '#b8946a');
      stroke(ctx, 'M40-14Q160-24 296-16M60-21Q160-34 293-24', '#80603f', 1.5);
      const leaf = 'M0-206Q70-272 240-240L284-34Q90-66 0 0z';
      fill(
        ctx,
        leaf,
        linear(ctx, 0, 0, 260, 0, '#a8845c', '#f0dcaa', flip ? CREAM : '#ecd8a8', flip ? CREAM : '#d0c498'),
      );
      stroke(ctx, 'M62-236L74-34M190-246L222-42', fade('#c04858', 0.6), 1.5);
      repeat(9, (line) =>
        at(ctx, 0, line * 20 - 210, { angle: -0.05 }, () => {
          stroke(ctx, `M14 4Q70-8 ${240 + line * 4} 10`, fade(SEA_GREEN, 0.3), 1);
          // One line of the ledger is still waiting for its name.
          if (!flip && line > 6) return;
          stroke(
            ctx,
            scribble(random, 74 + line, -2, random.between(80, 116), 5) + scribble(random, 202 + line * 3, 3, 32, 5),
            '#40304c',
            1.3,
          );
        }),
      );
    });
  rimmed(
    ctx,
    'M-6 208q-8 120-4 206q-14 70 4 170l12-20l14 18q-16-100-8-168q-14-90-12-206z',
    '#b03050',
    '#f08878',
    -2,
    0,
  );
}

function paintQuillAndBell(ctx: Ctx): void {
  at(ctx, 338, 412, {}, () => {
    const vane = 'M-6-80C-70-140-84-260-150-372C-40-330 0-250 6-200l-18-12l20 34Q12-130-6-80z';
    fill(ctx, vane, linear(ctx, -110, -240, 10, -200, CREAM, SEA_GLASS, SEA_GREEN));
    within(ctx, vane, () =>
      repeat(18, (index) =>
        stroke(
          ctx,
          `M-150 ${-index * 16 - 190}L${-8 - index ** 2 / 3.2} ${-index * 14 - 90}l40-80`,
          fade(SEA_DEEP, 0.25),
          1.2,
        ),
      ),
    );
    fill(ctx, tendril([2, -40, -8, -160, -60, -270, -146, -368], 7), CREAM);
    rimmed(ctx, 'M-30 0q-12-34 16-44v-12h30v12q28 10 16 44z', '#141838', SEA_GLASS, -3, -1);
  });
  at(ctx, SPOTS.bell.x, SPOTS.bell.y + 40, {}, () => {
    fill(ctx, slab(-50, -12, 100, 12, 5), '#3a2420');
    fill(
      ctx,
      'M-44-14C-44-56-20-66-4-67v-10h-8v-7h24v7H4v10C20-66 44-56 44-14z',
      linear(ctx, -44, 0, 44, 0, '#8a5a20', '#d8a040', '#fff0b8', '#b07828'),
    );
  });
}

function paintLamp(ctx: Ctx, { random }: Frame): void {
  stroke(ctx, `M${LAMP.x} 0v50`, '#5c3c1c', 4);
  at(ctx, LAMP.x, LAMP.y, {}, () => paintMothLamp(ctx, random));
}

function paintForms(ctx: Ctx, { random, left, right }: Frame): void {
  for (const edge of [left, right])
    repeat(30, (index) =>
      at(
        ctx,
        edge * 0.99 + Math.sin(index / 4) * 16 + random() * 14,
        1000 - index * (edge < 0 ? 9 : 7),
        { angle: random.between(-0.07, 0.07) },
        () => rimmed(ctx, slab(-70, 0, 130, 12), SEA_BLACK, '#24484c', 0, -1.5),
      ),
    );
}

function motion({ left, width }: Frame): Motion[] {
  return [
    flicker(LAMP.x, LAMP.y, 380, MOTH_GOLD, 0.3),
    moths({ x: LAMP.x - 110, y: 30, width: 300, height: 190 }, 10),
    {
      sprite: { shape: 'mote', color: MOTH_GOLD },
      area: { x: left, y: 0, width, height: 600 },
      count: 22,
      life: 9,
      size: 9,
      velocity: [4, 12],
      additive: true,
    },
  ];
}

export default {
  light: { color: MOTH_GOLD, from: 'left' },
  back: [paintFarShelves, paintVolumes, paintDesk, paintLamp, paintLedger, paintQuillAndBell],
  front: [paintForms, vignette],
  motion,
  spots: (): Spots => ({ ...SPOTS, lamp: { ...LAMP, size: 180 } }),
} satisfies Setting;
