import { at, haze, repeat, slab } from '#art/brush.ts';
import { LAVENDER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { crease, stain } from '../../../art/things/parts/papers.ts';
import { CHINA, piece, wire } from '../../../art/things/parts/solids.ts';

/** Wren's closed left hand, and the stain that spreads from it. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-90-62Q0-44 88-64Q74 0 90 60Q0 48-90 62Q-76 0-90-62z', CHINA, 11, () => {
    haze(ctx, -8, -6, 56, 34, LAVENDER, 0.6);
    stain(ctx, -14, 6, 42, '#c85a14');
    crease(ctx, 'M88-64L62-38M-90-62L-62-38M-90 62L-64 40');
  });
  at(ctx, 4, 0, { angle: 0.5 }, () => {
    piece(ctx, 'M16-15H44V15H16z', '#f0c8b0', 4);
    piece(ctx, slab(-22, -22, 46, 44, 16), '#f0c8b0', 5);
    repeat(4, (finger) => piece(ctx, slab(-28, finger * 10.5 - 21, 26, 11, 5.5), '#f0c8b0', 2));
    wire(ctx, 'M10-20Q-6-20-8-4', '#f0c8b0', 10);
    piece(ctx, 'M36-20H84V24H36q-6-22 0-44z', '#b8c8f8', 5);
  });
}
