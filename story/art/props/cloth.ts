import { at, fill, linear, repeat, rimmed, sparkle, stroke, within } from '#art/brush.ts';
import { fade, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** A tied-back curtain that hangs from (x, top) and reaches `width` to the right, or to the left if negative. */
export function drape(
  ctx: Ctx,
  x: number,
  top: number,
  width: number,
  height: number,
  color: string,
  lit: string,
): void {
  const edge = (share: number): string => {
    const reach = width * share;
    return `M${reach} 0C${reach} ${height * 0.3} ${reach * 0.7} ${height * 0.52} ${reach * 0.3} ${height * 0.62}Q${reach * 0.55} ${height * 0.75} ${reach * 0.52} ${height}`;
  };
  at(ctx, x, top, {}, () => {
    const cloth = `${edge(1)}H0V0z`;
    rimmed(ctx, cloth, color, mix(color, lit, 0.55), Math.sign(width) * 3, 0);
    within(ctx, cloth, () =>
      repeat(4, (fold) => {
        stroke(ctx, edge(0.16 + fold * 0.22), fade(INK, 0.3), Math.abs(width) / 16);
        stroke(ctx, edge(0.25 + fold * 0.22), fade(lit, 0.09), Math.abs(width) / 30);
      }),
    );
    stroke(
      ctx,
      `M0 ${height * 0.6}q${width * 0.15} ${height * 0.03} ${width * 0.31} ${height * 0.02}`,
      mix(color, lit, 0.5),
      7,
    );
  });
}

/** A swallow-tailed banner with the school's star, 90 × 260 at scale 1, hanging from (x, top). */
export function banner(ctx: Ctx, x: number, top: number, scale: number, color: string, trim = GOLD): void {
  at(ctx, x, top, { scale }, () => {
    const shade = mix(color, INK, 0.4);
    fill(
      ctx,
      'M-45 0h90q-5 130 3 260L2 222l-44 38q-7-130-3-260z',
      linear(ctx, -45, 0, 45, 14, shade, color, mix(color, INK, 0.2), color),
    );
    stroke(ctx, 'M-35 14h70q-4 120 2 224L2 209l-35 30q-5-120-2-225', fade(trim, 0.6));
    stroke(ctx, 'M-54 0H54', trim, 5);
    fill(ctx, sparkle(0, 100, 30) + sparkle(0, 52, 9) + sparkle(0, 150, 9), trim);
  });
}
