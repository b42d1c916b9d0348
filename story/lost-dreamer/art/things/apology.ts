import { arch, fill, glow, haze, linear, repeat, stroke, within } from '#art/brush.ts';
import { CREAM, fade, INK, LAVENDER, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { leaf, piece, wire } from '../../../art/things/parts/solids.ts';

/** A tall shadow at the infirmary window, and its breath on the glass. */
export default function paint(ctx: Ctx): void {
  const pane = arch(0, 70, 108, 148);
  piece(ctx, arch(0, 78, 132, 170), '#8a74bc', 4, () =>
    stroke(ctx, 'M0-92v20M-38-68l12 14M38-68l-12 14M-70-22h140M-70 12h140M-70 46h140', fade(INK, 0.35), 1.2),
  );
  fill(ctx, pane, linear(ctx, 0, -78, 0, 70, '#2c3490', '#6a8ce0', '#b8c8f8'));
  within(ctx, pane, () => {
    glow(ctx, 22, -38, 34, SILVER, 0.6);
    piece(ctx, 'M22-52a13 13 0 1 0 14 18a12 12 0 0 1-14-18', CREAM);
    piece(
      ctx,
      'M-62 74Q-60 34-32 26L-29 14C-48 0-44-26-30-30L-32-37-20-33Q2-38 4-20L-1-20 1-10 7 0 1 2 2 7-1 9Q0 19-12 18V27Q12 36 14 74z',
      '#161040',
    );
    repeat(11, (bar) =>
      stroke(ctx, `M${bar * 28 - 190} -80l110 160M${bar * 28 - 90} -80l-110 160`, fade(LAVENDER, 0.4), 1),
    );
    haze(ctx, 26, 12, 32, 24, CREAM, 0.95);
    stroke(ctx, 'M9 6q10-6 18-2t14-3M9 11q10 0 16 3t16 0M9 16q6 6 16 7', '#5a68b8', 1.2);
    stroke(ctx, 'M22 28v12M34 26v20', fade(CREAM, 0.6), 1.2);
  });
  wire(ctx, pane, '#584890', 3);
  piece(ctx, 'M-72 68H72L80 80q0 7-6 7H-74q-6 0-6-7z', '#a890d0', 4);
  leaf(ctx, -66, 60, 24, -2.2);
  leaf(ctx, -66, 62, 22, -0.7);
}
