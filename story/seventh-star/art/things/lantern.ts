import { fill, oval, slab, stroke } from '#art/brush.ts';
import { CREAM, fade, INK, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';

/** The great lantern, which burned until its oil was gone. */
export default function paint(ctx: Ctx): void {
  wire(ctx, oval(0, -80, 11), BRASS, 4);
  piece(ctx, 'M-46-42H46L58 48H-58z', '#384078', 3, () =>
    stroke(ctx, 'M-50 30L10-44M-30 50L40-40', fade(CREAM, 0.14), 9),
  );
  piece(ctx, oval(0, 26, 24, 20), '#6878b0', 5);
  piece(ctx, slab(-8, -4, 16, 12, 2), BRASS, 2);
  fill(ctx, slab(-2, -8, 4, 5, 1), INK);
  wire(ctx, 'M-46-42L-58 48M46-42L58 48', BRASS, 6);
  piece(ctx, 'M-60-40Q-20-50-12-70H12Q20-50 60-40z', BRASS, 5);
  piece(ctx, 'M-68 46H68L56 66H30L44 88H-44L-30 66H-56z', BRASS, 6);
  stroke(
    ctx,
    'M48-38L14-36M48-38L24-14M48-38L48 0M22-36q8 6 7 18q10 0 19 8M34-37q4 3 4 9q6 0 10 4',
    fade(SILVER, 0.8),
    0.6,
  );
}
