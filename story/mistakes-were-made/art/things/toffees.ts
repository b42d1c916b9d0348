import { slab, stroke } from '#art/brush.ts';
import { CREAM, ROSE } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  for (const [x, y] of [
    [-22, -18],
    [20, -22],
    [0, -40],
  ] as const)
    piece(ctx, slab(x - 18, y - 14, 36, 28, 8), '#b86828', 4);
  piece(ctx, 'M-56-24l20 12 16-8 20 10 20-10 16 8 20-12L34 66H-34z', CREAM, 5, () =>
    stroke(ctx, 'M-28-20L-18 66M0-20V66M28-20L18 66', ROSE, 7),
  );
}
