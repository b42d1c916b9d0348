import { at, fill, haze, oval, repeat, rimmed, slab, stroke, vignette, within } from '../brush.ts';
import { paintFigure } from '../figures/figure.ts';
import { AMBER, CREAM, fade, SILVER } from '../palette.ts';
import { flicker } from '../props/candle.ts';
import { drape } from '../props/cloth.ts';
import { lightPool } from '../props/lighting.ts';
import { bed, foldingScreen, nightLight, paintCorner, snowfall, visitorsChair } from '../props/sickroom.ts';
import { table } from '../props/table.ts';
import type { Ctx, FigureSpec, Frame, Light, Motion, Setting } from '../types.ts';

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

function paintWard(ctx: Ctx, frame: Frame): void {
  const { random, left, right } = frame;
  paintCorner(ctx, frame, ['#141840', '#303c80', '#5060a8'], ['#20308c', '#5878d0', '#b8ccf8']);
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
  at(ctx, 96, 770, { scale: 1.2 }, () => {
    bed(ctx, BEDDING, () =>
      within(ctx, slab(-260, -320, 226, 230), () => at(ctx, -44, -104, { scale: 0.8 }, () => paintFigure(ctx, WREN))),
    );
    stroke(ctx, 'M-10-146q26-6 48-20t80 10q46-6 92 10', SNOW, 9);
    // Her chart, on its hook at the foot.
    repeat(5, (page) => rimmed(ctx, slab(190 - page * 2, -112 + page * 2, 40, 56), CREAM, '#8880b0', 2, 0));
  });
  at(ctx, -196, 760, { scale: 0.34, scaleY: 1.3 }, () => table(ctx, 0, -116, 260, 116, '#483460', AMBER));
  nightLight(ctx, -190, 598, 1.3);
  haze(ctx, -130, 600, 220, 170, AMBER, 0.16);
  fill(ctx, oval(70, 858, 96, 20), fade('#181840', 0.6));
  at(ctx, 60, 866, {}, () => visitorsChair(ctx, '#382444'));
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

export default {
  light: NIGHT_LIGHT,
  back: [paintWard, paintSleeper],
  front: [paintCurtains, vignette],
  motion,
} satisfies Setting;
