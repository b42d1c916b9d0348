import { at, fill, oval, sparkle, stroke } from '#art/brush.ts';
import { PLUM, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, print, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { bead, wire } from '../../../art/things/parts/solids.ts';

/** A slip the size of a bus ticket, pinned behind the report and stamped with a shut eye. */
export default function paint(ctx: Ctx): void {
  at(ctx, -14, -26, { angle: -0.16 }, () =>
    sheet(ctx, `M-62-52H62V20${'l-9 2-3 5'.repeat(10)}z`, '#a898c0', () => print(ctx, -50, -38, 100, 8)),
  );
  at(ctx, 4, 22, { angle: 0.17 }, () => {
    sheet(ctx, `M-78-34H78${'l4 4.25-4 4.25'.repeat(8)}H-78${'l-4-4.25 4-4.25'.repeat(8)}z`, '#bfe4e0', () => {
      print(ctx, -66, -8, 62, 4, DARK_INK, 9);
      stroke(ctx, oval(38, 0, 27), PLUM, 2);
      stroke(ctx, 'M19-5Q38 14 57-5M23 0l-5 6M30 4l-3 8M38 5v9M46 4l3 8M53 0l5 6', PLUM, 2.6);
      fill(ctx, sparkle(38, -13, 6), PLUM);
    });
    wire(ctx, 'M-58-48L-44-28M-37-19L-27-5', SILVER, 2.2);
    bead(ctx, -60, -51, 8, RED_INK);
  });
}
