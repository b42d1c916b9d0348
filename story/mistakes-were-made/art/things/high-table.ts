import { arch, fill, slab, stroke } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { sheet } from '../../../art/things/parts/papers.ts';
import { bead, PEWTER, piece } from '../../../art/things/parts/solids.ts';

/** Five chairs, and four places in a row, too far off to tell apart. */
export default function paint(ctx: Ctx): void {
  for (const x of [-72, -36, 0, 36, 72])
    piece(ctx, arch(x, -16, 30, 58), '#58304c', 3, () => fill(ctx, arch(x, -16, 19, 46), '#c03858'));
  piece(ctx, 'M-88-24H88l6 48v40H-94V24z', '#9c2848', 5, () => {
    fill(ctx, slab(-96, 24, 192, 44, 0), fade(INK, 0.35));
    for (const x of [-94, -47, 0, 47]) stroke(ctx, `M${x} 26q23 30 47 0`, GOLD, 2);
  });
  for (const x of [-66, -22, 22, 66]) {
    sheet(ctx, `M${x - 16}-4h22l2 22h-26z`, CREAM);
    sheet(ctx, slab(x - 12, -19, 24, 10, 1), '#ffffff');
    bead(ctx, x + 14, 8, 5, PEWTER);
  }
  sheet(ctx, 'M58 56l10 9v22H48V65z', '#b8d4f0');
}
