import { at, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, PAPER, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { bead, piece } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, slab(-70, -92, 140, 184, 6), '#6a5aa8', 4, () =>
    stroke(ctx, 'M-70-66H70M-70 0H70M-70 68H70M10-92v26M-20 68v24', fade(INK, 0.4), 1.4),
  );
  at(ctx, 0, 0, { angle: 0.05 }, () => {
    sheet(ctx, deckle(150, 112), PAPER, () =>
      write(ctx, writing.notice, HANDS.plain, { x: -64, y: -38, width: 128, height: 84 }),
    );
    bead(ctx, 0, -47, 4.5, RED_INK);
  });
}
