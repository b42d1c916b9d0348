import { at, fill, haze, oval, radial, repeat, rimmed, slab, stroke, vignette, within } from '#art/brush.ts';
import { headAt, paintFigure } from '#art/figures/figure.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, CREAM, fade, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, FigureSpec, Frame, Light, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { bed, foldingScreen, nightLight, paintCorner, snowfall, visitorsChair } from '../../../art/props/sickroom.ts';
import { table } from '../../../art/props/table.ts';

const NIGHT_LIGHT: Light = { color: AMBER, from: 'left' };
const SNOW = '#f4f6ff';
const BEDDING = { linen: '#f0eeff', shade: '#5c58a0', blanket: '#9ca8e4' };
const WREN: FigureSpec = {
  look: 'wren',
  emotion: 'sad',
  pose: 'asleep',
  facing: 'left',
  light: NIGHT_LIGHT,
  wand: false,
};
const BED = { x: 96, y: 770, scale: 1.2 };
const SLEEPER = { x: -44, y: -104, scale: 0.8 };
const HEAD = headAt(WREN);

const SPOTS = {
  chair: { x: 66, y: 770, size: 200 },
  bedhead: { x: -150, y: 810, size: 140 },
  nightLight: { x: -190, y: 572, size: 110 },
  sill: { x: 103, y: 504, size: 60 },
  pillow: {
    x: BED.x + (SLEEPER.x + HEAD.x * SLEEPER.scale) * BED.scale,
    y: BED.y + (SLEEPER.y + HEAD.y * SLEEPER.scale + 14) * BED.scale,
    size: 140,
  },
};

function paintWard(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  paintCorner(ctx, frame, ['#141840', '#303c80', '#5060a8'], ['#20308c', '#5878d0', '#b8ccf8'], () =>
    paintOrange(ctx, frame),
  );
  stroke(ctx, 'M-140 522q70-12 150-4t170-2', SNOW, 12);
  for (const flip of [false, true])
    at(ctx, flip ? 470 : -400, 780, { flip, scaleY: 1.35 }, () => {
      foldingScreen(ctx, ['#f0c8a0', '#a888b0', '#505498']);
      stroke(ctx, 'M-154-310q48-32 96 6m8 0q52-38 100-6q50-28 102 10', SNOW, 7);
    });
  repeat(46, () =>
    haze(ctx, random.between(left, right), random.between(750, 900), random.between(70, 190), 13, SILVER, 0.26),
  );
}

function paintSleeper(ctx: Ctx): void {
  lightPool(ctx, -150, 600, 400, 340, '#a86820');
  at(ctx, BED.x, BED.y, BED, () => {
    bed(ctx, BEDDING, () =>
      within(ctx, slab(-260, -320, 226, 230), () => at(ctx, SLEEPER.x, SLEEPER.y, SLEEPER, () => paintWren(ctx))),
    );
    stroke(ctx, 'M-10-146q26-6 48-20t80 10q46-6 92 10', SNOW, 9);
    // Her chart, on its hook at the foot.
    repeat(5, (page) => rimmed(ctx, slab(190 - page * 2, -112 + page * 2, 40, 56), CREAM, '#8880b0', 2, 0));
  });
  at(ctx, -196, 760, { scale: 0.34, scaleY: 1.3 }, () => table(ctx, 0, -116, 260, 116, '#483460', AMBER));
  nightLight(ctx, SPOTS.nightLight.x, SPOTS.nightLight.y + 26, 1.3);
  haze(ctx, -130, 600, 220, 170, AMBER, 0.16);
  fill(ctx, oval(70, 858, 96, 20), fade('#181840', 0.6));
  at(ctx, SPOTS.chair.x - 6, SPOTS.chair.y + 96, {}, () => visitorsChair(ctx, '#382444'));
}

function paintCurtains(ctx: Ctx, { left, right }: Frame): void {
  drape(ctx, left, 0, 60, 1000, '#0c0c28', AMBER);
  drape(ctx, right, 0, -60, 1000, '#0c0c28', SILVER);
}

function motion(frame: Frame): Motion[] {
  const breath = {
    area: { x: 40, y: 706, width: 30, height: 24 },
    count: 5,
    life: 5,
    scatter: 4,
    wander: 8,
    alpha: 0.7,
  };
  return [
    flicker(-208, 568, 200, AMBER, 0.25),
    { ...breath, sprite: { shape: 'wisp', color: SNOW }, size: 44 },
    ...snowfall(frame),
  ];
}

/** Her left hand is under her cheek, and rust has crept out from it. */
function paintWren(ctx: Ctx): void {
  const cheek = { x: HEAD.x - 4, y: HEAD.y + HEAD.size * 0.42 };
  at(ctx, cheek.x, cheek.y, {}, () => {
    rimmed(ctx, 'M-92-60Q-20-64 44-30Q38 6 48 50Q-16 58-96 50Q-104 0-92-60z', BEDDING.linen, '#a8a0d0', 1, 4);
    for (const scale of [1, 0.72, 0.45])
      at(ctx, -40, 17, { scale: scale * 1.1 }, () => {
        const blot = 'M-30-6q-8 8 2 12q0 9 14 7q10 7 20-1q18 2 16-9q8-12-14-16z';
        fill(ctx, blot, fade('#c8601c', 0.45));
        stroke(ctx, blot, fade('#8c3c14', 0.5), 0.8);
      });
  });
  paintFigure(ctx, WREN);
  at(ctx, cheek.x, cheek.y, {}, () => {
    const fist = 'M18 3Q4 12-14 8Q-30 6-30 14q-2 6 5 7q0 7 8 6q3 6 10 3q7 3 11-3Q14 22 22 18z';
    fill(ctx, fist, '#f8d0b0');
    stroke(ctx, `${fist}M-25 21l5-6M-17 27l5-9M-7 30l3-10`, '#a86450', 1.1);
    rimmed(ctx, 'M10 5l28-8 6 20-28 8z', '#f2ead8', '#b4c2f0', -4, 0);
  });
}

/** It is outside: the lead and the glass pass in front of it. */
function paintOrange(ctx: Ctx, { random }: Frame): void {
  at(ctx, SPOTS.sill.x, SPOTS.sill.y, {}, () => {
    const peel = 'M-13-2q1-9 9-10l5 1q9-2 11 7l2 6q-1 10-10 11l-6-1q-11 0-11-14z';
    fill(ctx, peel, radial(ctx, -4, -4, 20, '#f8a848', '#c86820', '#6c3428'));
    stroke(ctx, 'M-8-3q3-3 6-1M2 1q4-1 6 3M-6 5q3 2 6 1M3-6l4 1', fade('#6c3018', 0.6), 0.7);
    repeat(30, () => fill(ctx, oval(random.between(-9, 9), random.between(-7, 9), 0.35), '#7c3c1c'));
    stroke(ctx, 'M-1-9l3-0.4', '#48502c', 1.6);
    fill(ctx, 'M-30 13q14-7 22-2t16-1t24 3z', SNOW);
    haze(ctx, 0, 6, 34, 26, '#b8ccf8', 0.35);
    stroke(ctx, 'M-14 14L10-28M-5 14L19-28', fade(SNOW, 0.4), 2.4);
  });
}

export default {
  light: NIGHT_LIGHT,
  back: [paintWard, paintSleeper],
  front: [paintCurtains, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
