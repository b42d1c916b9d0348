import { fill, glow, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

const IRON = '#0e0926';
const CONSTELLATION = [
  [22, -322],
  [70, -352],
  [54, -286],
  [84, -240],
  [30, -222],
  [46, -160],
  [80, -132],
] as const;

/** One leaf of a wrought gate, hinged at the origin: 100 wide, and 440 tall at its free edge. */
export function paintGateLeaf(ctx: Ctx, starry = false): void {
  repeat(7, (_, share) => {
    const top = -360 - 70 * Math.sin(share * 1.57) ** 2;
    stroke(ctx, `M${share * 100} 0V${top}`, IRON, share % 1 ? 2.5 : 6);
    fill(ctx, sparkle(share * 100, top - 4, 13), IRON);
  });
  stroke(ctx, 'M0-8h100M0-70h100M0-104h100M0-340C50-340 50-410 100-410M0-322C50-322 50-392 100-392', IRON, 4);
  repeat(3, (index) => {
    stroke(ctx, oval(17 + index * 33, -87, 15), IRON, 3);
    fill(ctx, sparkle(17 + index * 33, -87, 11), '#c9955c');
  });
  if (!starry) {
    stroke(ctx, 'M50-150c-70-50-30-110-8-80c8 16-14 24-16 8M50-150c70-50 30-110 8-80c-8 16 14 24 16 8', IRON, 3.5);
    return;
  }
  stroke(ctx, `M${CONSTELLATION}`, IRON, 6);
  stroke(ctx, `M${CONSTELLATION}`, '#d9a866', 1.8);
  for (const [x, y] of CONSTELLATION) {
    glow(ctx, x, y, 26, GOLD, 0.4);
    fill(ctx, sparkle(x, y, 13), GOLD);
  }
}
