import { at, slab, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, handwriting, sheet } from '../../../art/things/parts/papers.ts';
import { piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** The chair for Luna, with a label under the seat. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-28 76V-84M28 76V-84M-28-72q28-12 56 0M-28-46q28-10 56 0M-28-20q28-8 56 0', '#c89060', 8);
  at(ctx, 26, 34, { angle: 0.5 }, () =>
    sheet(ctx, slab(-12, -16, 24, 30, 2), '#d8a868', () => handwriting(ctx, -9, 0, 18, 2, DARK_INK, 7)),
  );
  wire(ctx, 'M-42 88l3-66M42 88l-3-66M-41 62h82', '#d8a070', 9);
  piece(ctx, 'M-50 26V16L-34 0h68l16 16v10z', '#e8b880', 4, () => stroke(ctx, 'M-50 16H50', fade(WOOD, 0.6), 1));
}
