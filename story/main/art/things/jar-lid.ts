import { oval, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER, RED_INK } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, CHINA, leaf, piece } from '../../../art/things/parts/solids.ts';
import { BERRY_BLUE } from '../props/case-clues.ts';

export default function paint(ctx: Ctx): void {
  piece(ctx, 'M0-92Q36-52 92 0Q52 36 0 92Q-36 52-92 0Q-52-36 0-92z', CHINA, 3, () =>
    repeat(9, (row) => stroke(ctx, `M-92 ${row * 22 - 88}H92M${row * 22 - 88} -92V92`, fade(RED_INK, 0.5), 10)),
  );
  piece(ctx, oval(0, 0, 56), BRASS, 5);
  piece(ctx, oval(0, 0, 43), PAPER, 1);
  leaf(ctx, 0, -12, 30, -0.6);
  bead(ctx, -14, 10, 13, BERRY_BLUE);
  bead(ctx, 13, 13, 13, BERRY_BLUE);
  bead(ctx, -2, -9, 12, BERRY_BLUE);
}
