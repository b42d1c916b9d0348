import { fill, oval, repeat, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';

/** A very small cake in its shop paper, 150 wide on y = 66, with a hole where a candle was. */
export function seedCake(ctx: Ctx): void {
  piece(ctx, 'M-76 66l-16-40 34 12 10-18 48 14 46-16 12 20 34-10-16 38z', CREAM, 3);
  piece(ctx, 'M-50-4H50L44 54Q0 68-44 54z', '#d89850', 7, () =>
    repeat(14, (seed) => stroke(ctx, `M${((seed * 37) % 80) - 40} ${14 + ((seed * 13) % 40)}l4 2`, '#683820', 2)),
  );
  piece(ctx, oval(0, -4, 52, 18), '#f0c078', 4);
  fill(ctx, oval(0, -6, 6, 3), '#502810');
}
