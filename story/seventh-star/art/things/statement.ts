import { arch, at, fill, slab, stroke } from '#art/brush.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { handwriting, PAPER, quill, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** Wren's statement, with the Door as she drew it, signed in fresh ink. */
export default function paint(ctx: Ctx): void {
  at(ctx, -14, -2, { angle: -0.08 }, () => {
    sheet(ctx, 'M-54-72H54Q48 0 56 68H-52Q-60 0-54-72z', PAPER, () => {
      handwriting(ctx, -44, -48, 90, 4);
      stroke(ctx, `${arch(4, 34, 30, 42)}M-34 35H36M4-8V34`, '#3848b8', 1.4);
      fill(ctx, 'M4-8Q19 0 19 16V34H4z', '#3848b8');
      fill(ctx, 'M12 7a5 5 0 1 0 5 7a4.5 4.5 0 0 1-5-7', CREAM);
      stroke(ctx, 'M-38 34Q-34 12-26 14T-17 34M-28 20l-2 14M30 10l6-3M30 18h8', '#3848b8', 1.1);
      handwriting(ctx, -40, 51, 66, 1, RED_INK, 18);
    });
    for (const y of [-82, 62]) {
      piece(ctx, slab(-62, y, 124, 18, 8), '#ecd0a4', 6);
      stroke(ctx, `M55 ${y + 9}a2 3 0 1 1 3 2a5 6 0 1 1 1-7`, WOOD, 1);
    }
  });
  quill(ctx, 58, 52, 0.08, '#e8788c', 1.1);
  piece(ctx, 'M48 46H68V54Q84 58 84 78Q84 88 58 88T32 78Q32 58 48 54z', '#3c48b0', 7, () =>
    stroke(ctx, 'M39 76q0-11 9-15', fade(CREAM, 0.8), 2.6),
  );
  wire(ctx, 'M47 47H69', BRASS, 6);
}
