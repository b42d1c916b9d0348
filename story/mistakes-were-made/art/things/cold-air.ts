import { arch, at, fill, slab, sparkle, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece, WOOD } from '../../../art/things/parts/solids.ts';
import { FROST, mintTub } from '../props/garden-things.ts';
import { HOLE } from '../props/glasshouse-clues.ts';

/** A showing power colors the draft, which comes only from the hole. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-92, -86, 184, 172, 16), '#20386c', 2, () => {
    at(ctx, -52, -42, { scale: 0.42 }, () => fill(ctx, HOLE, FROST));
    piece(ctx, arch(-56, 80, 36, 64), WOOD, 2);
    at(ctx, 48, 40, { scale: 0.46 }, () => mintTub(ctx));
    for (const drop of [-10, 0, 10])
      stroke(ctx, `M-48 ${drop - 42}C0 ${drop - 70} 10 ${drop - 10} ${44 + drop} 6`, fade('#78d8ff', 0.8), 5);
    for (const [x, y] of [
      [-4, -62],
      [28, -40],
      [4, -14],
    ] as const)
      fill(ctx, sparkle(x, y, 6), '#ffffff');
  });
}
