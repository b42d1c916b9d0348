/** What is on the tables at the feast. Each dish stands on the origin. */
import { at, fill, haze, linear, oval, radial, repeat, rimmed, sparkle, stroke } from '#art/brush.ts';
import { AMBER, CREAM, GOLD } from '#art/palette.ts';
import type { Ctx, Random } from '#art/types.ts';

const SHADOW = '#7c3c48';
const CHINA_BLUE = '#5868c0';

function paintPlatter(ctx: Ctx, radius: number): void {
  haze(ctx, 0, 4, radius * 1.4, radius * 0.4, SHADOW, 0.7);
  rimmed(ctx, oval(0, 0, radius, radius * 0.3), '#fffaf0', '#c8a0b0', 0, 2);
  stroke(ctx, oval(0, -1, radius * 0.86, radius * 0.23), CHINA_BLUE, 1);
}

function paintPie(ctx: Ctx): void {
  paintPlatter(ctx, 50);
  fill(ctx, 'M-40-20l6 20q34 10 68 0l6-20z', '#a85830');
  fill(ctx, 'M-40-20Q0-58 40-20Q0-6-40-20z', radial(ctx, -8, -34, 50, '#ffe098', '#d88438'));
  repeat(9, (crimp) => fill(ctx, oval(crimp * 10 - 40, -13 - (crimp - 4) ** 2 * 0.45, 6, 4), '#f0b860'));
  stroke(ctx, 'M-14-26l4-6M0-25v-8M14-26l-4-6', '#8c4420');
}

function paintFruit(ctx: Ctx, random: Random): void {
  repeat(9, (fruit) => {
    const [row, color] = [fruit < 4 ? 0 : fruit < 7 ? 1 : 2, random.pick(['#d03850', '#f09030', '#a8c048', '#8848a8'])];
    rimmed(ctx, oval((fruit - ([1.5, 5, 7.5][row] ?? 0)) * 17, -40 - row * 13, 11), color, GOLD, -1, -2);
  });
  fill(
    ctx,
    'M-40-36h80Q30-16 5-14v8l14 6h-38l14-6v-8Q-30-16-40-36z',
    linear(ctx, -40, 0, 40, 0, '#a86030', GOLD, '#b87030'),
  );
}

function paintJelly(ctx: Ctx): void {
  paintPlatter(ctx, 40);
  rimmed(ctx, 'M-28 0q0-26 8-28q0-22 10-22q10-14 20 0q10 0 10 22q8 2 8 28q-28 8-56 0z', '#d83868', '#ffb0b8', -2, -2);
  stroke(ctx, 'M-10-44q-4 20-4 44M8-44q4 20 4 44', '#ff88a0');
  fill(ctx, oval(0, -57, 8, 6), CREAM);
}

export function paintDish(ctx: Ctx, random: Random, course: number): void {
  ([paintPie, paintFruit, paintJelly][course % 3] ?? paintPie)(ctx, random);
}

/** Laid every night for nobody: a child's fork, bread without crusts, and peas that touch nothing. */
export function paintSparePlace(ctx: Ctx): void {
  paintPlatter(ctx, 44);
  for (const [x, y] of [
    [-16, -4],
    [-10, 2],
  ] as const)
    rimmed(ctx, `M${x - 13} ${y}l12-9 16 8v3l-28 1z`, '#fff0c8', '#dcb078', 0, 2.6);
  repeat(9, (pea) =>
    rimmed(
      ctx,
      oval(10 + (pea % 3) * 7 + Math.floor(pea / 3) * 1.5, Math.floor(pea / 3) * 5 - 7, 2),
      '#58a038',
      '#c8f080',
      -0.5,
      -0.6,
    ),
  );
  rimmed(ctx, 'M-78 12l10-24h20l-4 24z', '#c8d0f4', '#8c88c8', 0, 1.5);
  stroke(ctx, 'M-65 9l4-11m-4-6l-1 4q4 4 8 0l2-4m-5 0l-2 6', '#686890', 1.4);
  at(ctx, 58, -8, {}, () => {
    haze(ctx, 0, 1, 24, 7, SHADOW, 0.7);
    stroke(ctx, 'M11-21q13 2 8 11q-3 4-9 4', CHINA_BLUE, 3);
    fill(ctx, 'M-12-26L-10-1q10 5 20 0l2-25z', linear(ctx, -12, 0, 12, 0, '#90a0e8', CHINA_BLUE, '#384090'));
    fill(ctx, oval(0, -26, 12, 4), '#ffffff');
    stroke(ctx, oval(0, -26, 12, 4), '#90a0e8', 1.2);
    fill(ctx, sparkle(-1, -11, 6), AMBER);
  });
}
