import { at, oval, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { PLUM, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { print, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { bead, wire } from '../../../art/things/parts/solids.ts';

/** A slip the size of a bus ticket, pinned behind the report and stamped with a shut eye. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, -14, -26, { angle: -0.16 }, () =>
    sheet(ctx, `M-62-52H62V20${'l-9 2-3 5'.repeat(10)}z`, '#a898c0', () => print(ctx, -50, -38, 100, 8)),
  );
  at(ctx, 4, 22, { angle: 0.17 }, () => {
    sheet(ctx, `M-78-34H78${'l4 4.25-4 4.25'.repeat(8)}H-78${'l-4-4.25 4-4.25'.repeat(8)}z`, '#bfe4e0', () => {
      write(ctx, writing.slip, HANDS.print, { x: -68, y: -24, width: 106, height: 54 });
      stroke(ctx, oval(58, 0, 16), PLUM, 1.4);
      stroke(ctx, 'M47-3Q58 8 69-3M50 0l-3 4M58 3v5M66 0l3 4', PLUM, 1.8);
    });
    wire(ctx, 'M-58-48L-44-28', SILVER, 2.2);
    bead(ctx, -60, -51, 8, RED_INK);
  });
}
