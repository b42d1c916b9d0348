import {
  across,
  at,
  cutout,
  fill,
  glow,
  haze,
  linear,
  oval,
  radial,
  repeat,
  rimmed,
  slab,
  sparkle,
  stroke,
  vignette,
  wash,
  within,
} from '#art/brush.ts';
import { dust, lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, ROSE, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { bookPile, bookRow, openBook } from '../../../art/props/books.ts';
import { candle, flame, flicker } from '../../../art/props/candle.ts';
import { boardFloor } from '../../../art/props/floor.ts';
import { suitcase } from '../../../art/props/luggage.ts';
import { loosePages, page } from '../../../art/props/pages.ts';
import { table } from '../../../art/props/table.ts';
import { flask, teacup } from '../../../art/props/tableware.ts';
import { lightShaft } from '../../../art/props/window.ts';

const BEAM = '#2a1638';
const DUSK = '#24164a';

const SPOTS = {
  chimney: { x: 297, y: 356, size: 110 },
  pages: { x: -320, y: 370, size: 150 },
  letter: { x: 14, y: 614, size: 130 },
  suitcase: { x: 78, y: 790, size: 210 },
  skylight: { x: -50, y: 330, size: 380 },
};

function paintAttic(ctx: Ctx, frame: Frame): void {
  const { random } = frame;
  wash(ctx, frame, 0, 760, '#1d1848', '#3a2c6c', '#3c2558');
  across(frame, 46, (x) => {
    fill(ctx, slab(x, 0, 44, 760), fade(INK, random() * 0.18));
    repeat(12, (row) => fill(ctx, sparkle(x + 22, row * 64 + (x % 92 ? 32 : 0), 6), fade(SILVER, 0.07)));
  });
  boardFloor(ctx, frame, 750, '#4a2a50', '#1a0e2c');
  stroke(ctx, `M${frame.left} 744H${frame.right}`, BEAM, 18);
  for (const flip of [false, true]) {
    at(ctx, -40, 0, { flip }, () => {
      cutout(ctx, 'M0-10Q330 190 1300 640V-10z', '#1a1036', 40);
      repeat(7, (rafter) => {
        const timber = `M${rafter * 120} -10Q${330 + rafter * 130} ${190 - rafter * 30} 1300 ${640 - rafter * 100}`;
        at(ctx, 0, 4, {}, () => stroke(ctx, timber, mix('#6a4a86', BEAM, rafter / 7), 30));
        stroke(ctx, timber, BEAM, 30);
      });
    });
  }
}

function paintWindow(ctx: Ctx, { random }: Frame): void {
  const pane = oval(SPOTS.skylight.x, SPOTS.skylight.y, 168);
  lightPool(ctx, -50, 340, 400, 400, '#5078a0');
  cutout(ctx, oval(-50, 332, 194), '#3a2a5c');
  stroke(ctx, oval(SPOTS.skylight.x, SPOTS.skylight.y, 174), linear(ctx, 0, 160, 0, 500, '#4a4a88', '#a8b8e8'), 13);
  within(ctx, pane, () => {
    fill(ctx, pane, linear(ctx, 0, 160, 0, 440, '#4f6cb4', '#94b4e0', '#f6d8dc'));
    repeat(9, () => haze(ctx, random.between(-220, 120), random.between(170, 300), 110, 26, '#45549c', 0.6));
    fill(ctx, 'M-230 390q80-50 170-14q60-44 110-50l3-20 4 18 5-34 5 34 4-16 3 20q30 4 60 30V520h-360z', '#a0a4d8');
    repeat(2, (row) =>
      repeat(6, (house) => {
        const [x, y] = [house * 66 - 240 + row * 24, 412 + row * 46 + random() * 22];
        fill(ctx, `M${x} ${y}l30-36 12 14v-20h9v30l12 12v99H${x}z`, row ? '#3c4488' : '#7078b8');
        if (random() < 0.7) fill(ctx, slab(x + 25, y - 8, 9, 13), GOLD);
      }),
    );
    repeat(70, () => {
      const [x, y] = [random.between(-220, 130), random.between(150, 490)];
      stroke(ctx, `M${x} ${y}l-7 30`, fade(SILVER, 0.4), 1.2);
      fill(ctx, oval(x + 30, y, 1.8, 2.8), fade(SILVER, 0.7));
    });
  });
  stroke(ctx, 'M-108 173q-4 157 0 314M8 173q4 157 0 314M-208 276q158-4 316 0M-208 386q158 4 316 0', BEAM, 7);
  stroke(ctx, pane, BEAM, 7);
  lightShaft(ctx, -50, 380, 320, -130, 900, 520, '#7fa8ff', 0.14);
}

function paintFireplace(ctx: Ctx, { random }: Frame): void {
  const breast = 'M176 772l4-260q50-70 46-200L214 0h150l10 300q4 140 46 212l6 260z';
  cutout(ctx, breast, '#2c1638', 30);
  within(ctx, breast, () =>
    repeat(240, (brick) => {
      const row = Math.floor(brick / 7);
      const clay = mix('#2e1a44', '#7a3c54', (random() * 0.6 + 0.4) * (row / 30));
      fill(ctx, slab(156 + (brick % 7) * 44 - (row % 2) * 22, row * 23, 41, 20, 5), clay);
    }),
  );
  const hearth = 'M216 772V652q4-66 80-68q76 2 80 68v120z';
  stroke(ctx, hearth, '#84506a', 22);
  fill(ctx, hearth, radial(ctx, 296, 750, 170, '#ff9440', '#8c2c30', '#1c0a20'));
  rimmed(ctx, 'M156 520h290v14l-16 14H172l-16-14z', BEAM, '#c07458', 0, 4);
  fill(ctx, 'M180 768h240l26 24H150z', '#6c4060');
  repeat(7, (tongue, share) =>
    at(
      ctx,
      252 + share * 88,
      752,
      { scale: 2, scaleY: 2 + 2.6 * Math.sin(share * 3.1), angle: (share - 0.5) * 0.3 },
      () => flame(ctx, tongue % 2 ? AMBER : '#ff6a3c'),
    ),
  );
  stroke(ctx, 'M250 756l88-12M254 742l86 16', '#3a1420', 13);
  stroke(ctx, 'M238 772v-46m116 0v46M238 752h116M267 742v24m29 0v-24m29 0v24', INK, 4);
  const { x, y } = SPOTS.chimney;
  // Number Forty, who lives in the chimney, has taken out a brick.
  fill(ctx, slab(x - 31, y - 12, 62, 24, 6), INK);
  for (const eye of [x - 11, x + 11]) {
    glow(ctx, eye, y, 15, '#c8f878', 0.3);
    fill(ctx, oval(eye, y, 6, 5.5), radial(ctx, eye, y + 2, 7, '#f0ffb0', '#98d048'));
    fill(ctx, oval(eye - 1.5, y + 0.5, 2, 4), INK);
    fill(ctx, oval(eye + 1.6, y - 2, 1), CREAM);
  }
  flask(ctx, 200, 520, 0.9, '#6fe0b0');
  candle(ctx, 362, 520, 0.9);
  fill(ctx, 'M246 520q14-6 14-36a32 32 0 0 1 64 0q0 30 14 36z', '#8a5048');
  fill(ctx, oval(292, 484, 23), '#f0d8b0');
  stroke(ctx, 'M292 467v17l-12 8', BEAM, 2.5);
}

function paintClutter(ctx: Ctx, { random }: Frame): void {
  // A year of experiments, each crossed out and kept.
  stroke(ctx, 'M-760 380Q-480 440-250 262', '#8a78b0', 1.5);
  for (const [x, y] of [
    [-286, 318],
    [-346, 354],
    [-412, 384],
    [-490, 408],
    [-580, 422],
    [-320, 440],
    [170, 300],
    [180, 384],
    [500, 400],
  ] as const) {
    at(ctx, x, y, { angle: random.between(-0.25, 0.2) }, () => {
      page(ctx, random, '#b8a8d0');
      stroke(ctx, 'M-14-16l27 30M14-17l-28 31M0-27v1', '#a83858', 2.4);
    });
  }
  rimmed(
    ctx,
    'M-850 810V560a14 14 0 1 1 16 0v60q50-40 70 10v70h290v-50a14 14 0 1 1 16 0v160h-16v-40h-360v40z',
    BEAM,
    '#7a5a98',
    3,
    -2,
  );
  fill(ctx, oval(-780, 664, 54, 24, 0.3), '#a498cc');
  const quilt = 'M-760 670q120-24 270 0q16 50 6 110q-140 16-300-2q0-70 24-108z';
  within(ctx, quilt, () =>
    repeat(40, (patch) =>
      fill(
        ctx,
        slab(-790 + (patch % 10) * 32, 655 + Math.floor(patch / 10) * 33, 31, 32),
        random.pick(['#5a3a88', '#7a3a68', '#35507c', '#86607c']),
      ),
    ),
  );
  repeat(2, (shelf) => {
    const y = 540 + shelf * 110;
    bookRow(ctx, random, 490 + shelf * 130, y, 150, 66, [DUSK, 0.5]);
    repeat(3, (jar) =>
      flask(ctx, 666 - shelf * 160 + jar * 42, y, random.between(0.7, 1.1), random.pick([ROSE, '#6fe0b0', AMBER])),
    );
    stroke(ctx, `M480 ${y + 5}h300m-30 0v24m-240 0v-24`, BEAM, 10);
  });
  bookPile(ctx, random, 840, 800, 9, [DUSK, 0.5]);
  repeat(6, (ring) => fill(ctx, oval(10, 850, 370 - ring * 34, 56 - ring * 7), ring % 2 ? '#34285c' : '#5a2c58'));
  loosePages(ctx, random, { x: -620, y: 800, width: 330, height: 50 }, 5, '#8878b0');
  fill(ctx, 'M-384 744l8 52q24 10 48 0l8-52z', linear(ctx, -384, 0, -320, 0, '#2c2c60', '#8088c0'));
  fill(ctx, oval(-352, 744, 32, 8), '#94b4e0');
  stroke(ctx, oval(-352, 744, 14, 3), SILVER, 1);
}

function paintDesk(ctx: Ctx, { random }: Frame): void {
  table(ctx, 6, 660, 310, 136, '#5c3048', AMBER);
  bookPile(ctx, random, -92, 640, 3, [DUSK, 0.3], 0.8);
  at(ctx, 104, 636, { scale: 0.42, scaleY: 0.3, angle: 0.06 }, () => openBook(ctx, random, '#35708a'));
  at(ctx, -84, 592, { angle: -0.1 }, () => {
    fill(ctx, slab(-32, -84, 70, 86, 5), '#e0c8a8');
    rimmed(ctx, slab(-38, -88, 70, 90, 6), '#5a2c90', '#a878e0', 3, -2);
    stroke(ctx, `M-26-80h50v74h-50zM-16-43a15 15 0 1 0 0-1`, GOLD, 1.5);
    fill(ctx, sparkle(-1, -43, 22), GOLD);
  });
  teacup(ctx, -66, 656, 0.8);
  lightPool(ctx, 290, 740, 460, 340, '#c87828');
  lightPool(ctx, 14, 620, 190, 150, '#b08838');
  glow(ctx, 14, 612, 130, GOLD, 0.25);
  at(ctx, SPOTS.letter.x, SPOTS.letter.y, { angle: 0.08 }, () => {
    cutout(ctx, slab(-54, -36, 108, 72), linear(ctx, 0, -36, 0, 36, CREAM, '#f0d0a0'), 8);
    stroke(ctx, 'M-52-34L0 6l52-40M-52 34l36-40M52 34L16-6', '#c09870', 1.5);
    fill(ctx, 'M-4 8l-10 36 9-4 5-20 7 22 8 1L6 8z', '#6a38b0');
    rimmed(ctx, oval(0, 4, 16), '#e09a20', '#9a5810', 1, 2);
    fill(ctx, sparkle(0, 3, 12), CREAM);
  });
}

function paintSuitcase(ctx: Ctx): void {
  haze(ctx, 50, 846, 160, 22, INK, 0.9);
  at(ctx, SPOTS.suitcase.x + 6, SPOTS.suitcase.y + 56, { angle: -0.02 }, () => {
    const fork = 'M-58-96v-20m-7-40v32q0 8 7 8t7-8v-32';
    stroke(ctx, fork, INK, 7);
    stroke(ctx, fork, SILVER, 4);
    stroke(ctx, 'M-74-102h34', '#d8b8c8', 11);
    suitcase(ctx);
  });
}

function paintEaves(ctx: Ctx, frame: Frame): void {
  rimmed(
    ctx,
    `M${frame.left} 0H${frame.right}V50Q0 20 ${frame.left + 170} 56Q${frame.left + 40} 90 ${frame.left} 230z`,
    INK,
    '#3c3468',
    0,
    3,
  );
  bookPile(ctx, frame.random, frame.left + 10, 1010, 5, [INK, 0.88], 1.9);
  flask(ctx, frame.right - 30, 1010, 2.6, '#30143c');
}

function paintMobile(ctx: Ctx): void {
  stroke(ctx, 'M0-130V-70M-70-56Q0-84 70-62M-70-56v50M70-62v30M10-70v90', '#b89868', 1.5);
  fill(ctx, `M-70-8a20 20 0 1 0 20 26a17 17 0 0 1-20-26z${sparkle(10, 36, 18)}`, GOLD);
  rimmed(ctx, oval(70, -18, 14), '#b85890', AMBER, 2, 3);
  stroke(ctx, oval(70, -18, 25, 5, -0.3), GOLD, 1.5);
}

function motion(): Motion[] {
  const tongue = { paint: (ctx: Ctx): void => at(ctx, 0, 50, { scale: 2.6, scaleY: 3.6 }, () => flame(ctx)) };
  return [
    {
      sprite: { shape: 'rain', color: SILVER },
      size: 44,
      area: { x: -160, y: 200, width: 240, height: 150 },
      count: 22,
      life: 0.6,
      velocity: [-40, 190],
      angle: 0.2,
      alpha: 0.7,
    },
    {
      sprite: { shape: 'drop', color: '#a8c8ff' },
      size: 18,
      area: { x: -352, y: 200, width: 0, height: 0 },
      count: 1,
      life: 1.6,
      velocity: [0, 340],
    },
    { sprite: { paint: paintMobile }, size: 260, x: 150, y: 150, period: 7, sway: 0.04 },
    ...[280, 312].map((x) => ({
      sprite: tongue,
      size: 110,
      x,
      y: 692,
      period: x / 220,
      sway: 0.1,
      bob: 3,
      flicker: 0.4,
      additive: true,
    })),
    flicker(296, 710, 420),
    {
      sprite: { shape: 'ember', color: AMBER },
      size: 14,
      area: { x: 260, y: 690, width: 70, height: 30 },
      count: 7,
      life: 2,
      velocity: [0, -44],
      wander: 8,
      additive: true,
    },
    {
      sprite: { shape: 'sparkle', color: GOLD },
      size: 30,
      area: { x: -40, y: 550, width: 110, height: 60 },
      count: 6,
      life: 3,
      velocity: [0, -16],
      additive: true,
    },
    dust({ x: -260, y: 480, width: 340, height: 260 }, '#a8c8ff', 8),
  ];
}

export default {
  light: { color: AMBER, from: 'right' },
  back: [paintAttic, paintWindow, paintFireplace, paintClutter, paintDesk, paintSuitcase],
  front: [paintEaves, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
