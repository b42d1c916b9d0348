import { at, fill, haze, linear, slab, stroke } from '#art/brush.ts';
import { fade, INK, mix } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** A table with turned legs. Things stand on it between y = top - 34 (the back edge) and top (the front edge). */
export function table(
  ctx: Ctx,
  x: number,
  top: number,
  width: number,
  height: number,
  wood: string,
  lit: string,
): void {
  const half = width / 2;
  const dark = mix(wood, INK, 0.5);
  haze(ctx, x, top + height - 8, half * 1.4, 36, INK, 0.75);
  const leg = 'M-11 0h22v22l-5 4q13 12 1 30l-3 32q8 6 2 12H-6q-6-6 2-12l-3-32q-12-18 1-30l-5-4z';
  for (const side of [-1, 1]) {
    at(ctx, x + side * (half - 52), top, { scaleY: (height - 22) / 100 }, () => fill(ctx, leg, mix(wood, INK, 0.7)));
    at(ctx, x + side * (half - 24), top, { scale: 1.2, scaleY: height / 100 }, () =>
      fill(ctx, leg, linear(ctx, 12 * side, 0, -12 * side, 0, dark, wood)),
    );
  }
  fill(ctx, `M${x - half + 14} ${top}h${width - 28}v46q-30-14-60-10H${x - half + 74}q-30-4-60 10z`, dark);
  fill(
    ctx,
    `M${x - half} ${top}l30-34h${width - 60}l30 34z`,
    linear(ctx, x - half, 0, x + half, 0, wood, mix(wood, lit, 0.6), wood),
  );
  fill(ctx, slab(x - half - 2, top, width + 4, 13, 5), wood);
  stroke(ctx, `M${x - half} ${top}h${width}`, fade(lit, 0.6));
}
