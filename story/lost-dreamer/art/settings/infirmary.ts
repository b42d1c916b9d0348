import { at, fill, haze, repeat, stroke, vignette, wash, within } from '#art/brush.ts';
import { lightPool } from '#art/lighting.ts';
import { AMBER, fade, INK, mix, SILVER } from '#art/palette.ts';
import type { Spots } from '#art/positions.ts';
import type { Ctx, Frame, Motion, Setting } from '#art/types.ts';
import { flicker } from '../../../art/props/candle.ts';
import { drape } from '../../../art/props/cloth.ts';
import { flagFloor } from '../../../art/props/floor.ts';
import { column } from '../../../art/props/masonry.ts';
import { inDistance, type Point, toward } from '../../../art/props/perspective.ts';
import { bed, foldingScreen, nightLight, snowfall, visitorsChair } from '../../../art/props/sickroom.ts';
import { table } from '../../../art/props/table.ts';
import { archedWindow, lightShaft } from '../../../art/props/window.ts';

const FAR_END: Point = [-380, 440];
const FROST = '#8098d8';

const SPOTS = {
  screen: { x: 110, y: 640, size: 400 },
  beds: { x: -200, y: 540, size: 280 },
};

function paintWard(ctx: Ctx, frame: Frame): void {
  wash(ctx, frame, 0, 900, '#141840', '#303c80', '#4c5ca0', '#303870');
  const floor = `M-1300 1000L${toward(FAR_END, 0.2, -1060, 700)}${toward(FAR_END, 0.2, 300, 700)}${toward(FAR_END, 2.4, 300, 700)}z`;
  within(ctx, floor, () => flagFloor(ctx, frame, 490, '#6878b8', '#141438', FAR_END[0]));
  archedWindow(ctx, FAR_END[0], 450, 90, 170, '#5868b0', ['#88b0f0', SILVER]);
  const bothSides = (scale: number, draw: () => void): void => {
    for (const flip of [false, true])
      at(ctx, FAR_END[0], 0, { flip }, () => at(ctx, -FAR_END[0], 0, {}, () => inDistance(ctx, FAR_END, scale, draw)));
  };
  repeat(10, (bay, share) => {
    const stone = mix('#5868b0', '#242c68', share);
    bothSides(0.22 * 1.27 ** bay, () => {
      at(ctx, 300, 0, { scale: 0.55, scaleY: 1 }, () =>
        archedWindow(ctx, 0, 480, 190, 470, stone, ['#3048a8', '#88b0f0', '#e0e8ff']),
      );
      column(ctx, 390, 736, 34, 700, stone, SILVER, -1);
      stroke(ctx, 'M390 40Q380-300-380-520', stone, 22);
      lightShaft(ctx, 300, 160, 100, -60, 820, 220, FROST, 0.09);
    });
  });
  haze(ctx, FAR_END[0], 440, 340, 280, '#a0b0e8', 0.45);
  for (const scale of [0.2, 0.26, 0.33, 0.42, 0.55, 0.72, 1.3]) {
    bothSides(scale, () =>
      at(ctx, 140, 760, { flip: true, scale: 0.8 }, () =>
        bed(ctx, { linen: '#e0e4ff', shade: '#5860a8', blanket: '#a8b4e8' }),
      ),
    );
  }
  repeat(30, () => {
    const [x, y] = [frame.random.between(frame.left, frame.right), frame.random.between(770, 880)];
    haze(ctx, x, y, frame.random.between(60, 160), 10, SILVER, 0.16);
  });
}

function paintScreen(ctx: Ctx): void {
  ctx.translate(50, 0);
  lightPool(ctx, 60, 760, 340, 160, '#a06820');
  // The sleeper is only ever a shadow on the cloth.
  const sleeper = 'M-148 0v-180h6v58q10-14 26-8a21 21 0 1 1 42-2q30-22 66-8t60 0q40-4 70 20v-30h6V0h-6v-76H-142V0z';
  at(ctx, 98, 790, {}, () =>
    foldingScreen(ctx, ['#fff0c8', '#f0b888', '#8878b0'], () => fill(ctx, sleeper, fade('#683c70', 0.5))),
  );
  stroke(ctx, 'M-56 480q48-32 96 6m8 0q52-38 100-6q50-28 102 10', '#f8faff', 8);
  at(ctx, -88, 812, { scale: 0.34, scaleY: 0.9 }, () => table(ctx, 0, -116, 260, 116, '#483460', AMBER));
  nightLight(ctx, -88, 698, 1.1);
  at(ctx, 26, 846, { scale: 0.8 }, () => visitorsChair(ctx, '#382444'));
}

function paintCurtain(ctx: Ctx, { left, right }: Frame): void {
  drape(ctx, right, 0, -80, 1000, '#0c0c28', FROST);
  at(ctx, left - 120, 1080, { scale: 1.1 }, () => bed(ctx, { linen: '#1c2048', shade: INK, blanket: '#101030' }));
}

function motion(frame: Frame): Motion[] {
  return [flicker(-54, 672, 200, AMBER, 0.25), ...snowfall(frame)];
}

export default {
  light: { color: SILVER, from: 'right' },
  back: [paintWard, paintScreen],
  front: [paintCurtain, vignette],
  motion,
  spots: (): Spots => SPOTS,
} satisfies Setting;
