import { at, fill, stroke } from '#art/brush.ts';
import { LAVENDER, NAVY } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { CHINA, piece, wire } from '../../../art/things/parts/solids.ts';

/** Three smiling masks, the last of them very small. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-94-66Q0-40 94-66', '#c89060', 2.4);
  for (const [x, y, scale] of [
    [-54, 2, 1],
    [16, 22, 1],
    [72, -8, 0.55],
  ] as const) {
    stroke(ctx, `M${x} -56V${y}`, RED_INK, 1.4);
    at(ctx, x, y, { scale, angle: x / 500 }, () => {
      piece(ctx, 'M0-48C46-48 44 20 0 54C-44 20-46-48 0-48z', CHINA, 8);
      fill(ctx, 'M-26-8q10-14 20 0q-10-4-20 0zM6-8q10-14 20 0q-10-4-20 0zM-15 20q15 18 30 0q-15 8-30 0z', NAVY);
      stroke(ctx, 'M0-6l-3 16h6', LAVENDER, 1.4);
    });
  }
}
