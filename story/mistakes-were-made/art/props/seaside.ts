import { arch, at, fill, linear, oval, repeat, slab, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BIRD } from '../../../art/props/sky.ts';

/** Doctor Pell's sea, to fill a frame up to 200 by 140. */
export function seascape(ctx: Ctx): void {
  fill(ctx, slab(-100, -70, 200, 80, 0), linear(ctx, 0, -60, 0, 0, '#78b8e8', '#fce8c8'));
  fill(ctx, oval(34, -22, 11), '#fffce8');
  fill(ctx, slab(-100, -4, 200, 74, 0), linear(ctx, 0, -4, 0, 60, '#58b8c8', '#20588c'));
  repeat(5, (row) =>
    stroke(
      ctx,
      `M${-104 - row * 7} ${6 + row * 11}${'q9 1 14-6q2 7 12 6'.repeat(9)}`,
      fade(CREAM, 0.75),
      0.8 + row * 0.25,
    ),
  );
  for (const [x, y] of [
    [-30, -30],
    [-6, -40],
  ] as const)
    at(ctx, x, y, { scale: 0.5 }, () => fill(ctx, BIRD, '#ffffff'));
}

/** His cottage in matchsticks, 130 by 100, standing on the origin. */
export function cottage(ctx: Ctx): void {
  fill(ctx, slab(16, -104, 13, 30, 1), '#d8c8c0');
  fill(ctx, slab(-44, -58, 88, 58, 1), linear(ctx, -44, 0, 44, 0, '#fffcf4', '#d8d0e0'));
  repeat(14, (course) => stroke(ctx, `M-44 ${-4 * course - 3}h88`, '#8878a044', 0.6));
  repeat(26, (match, share) =>
    stroke(ctx, `M${share * 76 - 38}-88L${share * 102 - 51}-56`, match % 2 ? '#e0b070' : '#b88450', 3.4),
  );
  stroke(ctx, 'M-40-89h80', '#8c5838', 3.5);
  fill(ctx, 'M-9 0v-22q9-9 18 0V0z', '#2868d8');
  fill(ctx, oval(5, -11, 1.2), GOLD);
  stroke(ctx, 'M-15 0v-28M15 0v-28M-19-26L0-38l19 12', '#c89860', 2.4);
  for (const x of [-36, 23])
    for (const y of [-51, -25]) {
      fill(ctx, slab(x, y, 13, 13, 1), '#486098');
      stroke(ctx, `M${x + 6.5} ${y}v13M${x} ${y + 6.5}h13`, CREAM, 1);
    }
  fill(ctx, 'M46 0q-3-10 0-20h15q3 10 0 20z', '#8c5838');
  stroke(ctx, 'M45-6h17M45-14h17', '#402838', 1);
  fill(ctx, 'M-66 0v-20l22-10V0z', '#e4dce0');
  stroke(ctx, 'M-69-19l25-12', '#b88450', 3.4);
  fill(ctx, arch(-55, 0, 12, 16), '#486098');
}
