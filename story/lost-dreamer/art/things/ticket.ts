import { at, fill, oval, repeat, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, GOLD, NAVY, PLUM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { bead, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** A reader's ticket with a tassel, stamped by the Archive. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 2, -6, { angle: -0.3 }, () => {
    piece(
      ctx,
      'M-72-44H72q0 8 8 8V-9a9 9 0 0 0 0 18V36q-8 0-8 8H-72q0-8-8-8V9a9 9 0 0 0 0-18V-36q8 0 8-8z',
      '#f4bc58',
      2,
      () => {
        stroke(ctx, slab(-36, -36, 102, 72, 6), PLUM, 1.4);
        repeat(13, (hole) => fill(ctx, oval(-44, hole * 7 - 42, 1.2), WOOD));
        piece(ctx, 'M15-22Q2-31-13-26V0Q2-4 15 4Q28-4 43 0V-26Q28-31 15-22z', PLUM);
        stroke(ctx, 'M15-20V1M-7-19q8-2 16 2M-7-13q8-2 16 2M-7-7q8-2 16 2M21-17q8-4 16-2M21-11q8-4 16-2', GOLD, 1);
        write(ctx, writing.terms, HANDS.print, { x: -32, y: 6, width: 94, height: 28 });
        fill(ctx, sparkle(-59, -24, 8), PLUM);
        stroke(ctx, oval(60, -22, 14), fade(RED_INK, 0.75), 2);
        fill(ctx, sparkle(60, -22, 10), fade(RED_INK, 0.75));
      },
    );
    bead(ctx, -59, 24, 4, NAVY);
  });
  wire(ctx, 'M-47 34Q-70 52-44 62T0 64', '#b04aa0', 2.6);
  repeat(9, (strand) => wire(ctx, `M2 64q16 ${strand * 2 - 6} 38 ${strand * 2.6 - 4}`, '#d868b8', 2.4));
  bead(ctx, 2, 64, 6);
}
