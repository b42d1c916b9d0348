import { at, fill, oval, repeat, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, NAVY } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, deckle, RED_INK, sheet, stain } from '../../../art/things/parts/papers.ts';
import { PEWTER, piece, plank } from '../../../art/things/parts/solids.ts';

/** A chart that never changes, against a pillow with an orange stain. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 14, 28, { angle: 0.1 }, () =>
    piece(ctx, 'M-74-50Q0-36 72-52Q62 0 74 50Q0 40-74 52Q-62 0-74-50z', '#dcdcf8', 9, () => {
      repeat(13, (stripe) => stroke(ctx, `M${stripe * 11 - 66} -56q${stripe - 6} 56 0 112`, fade('#6a84d8', 0.3), 2));
      stain(ctx, 38, 8, 25, '#c85a14');
      crease(ctx, 'M72-52L54-34M74 50L56 36');
    }),
  );
  at(ctx, -32, -12, { angle: -0.13 }, () => {
    plank(ctx, slab(-48, -62, 96, 130, 7));
    sheet(ctx, deckle(80, 110), CREAM, () => {
      repeat(8, (line) =>
        stroke(ctx, `M${line * 9 - 32} -36v45M-32 ${Math.min(line, 5) * 9 - 36}h63`, fade('#48a0a8', 0.5), 0.5),
      );
      stroke(ctx, `M-32-12l4-17 5 16${'q3-7 6 0t6 0'.repeat(4)}l5-3`, RED_INK, 2.2);
      write(ctx, writing.notes, HANDS.plain, { x: -36, y: 11, width: 72, height: 42 });
    });
    piece(ctx, 'M-24-48q0-14 14-15C-12-80 12-80 10-63q14 1 14 15z', PEWTER, 3);
    fill(ctx, oval(0, -68, 3.5), NAVY);
  });
}
