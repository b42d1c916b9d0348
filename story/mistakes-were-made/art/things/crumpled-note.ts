import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, deckle, PAPER, sheet } from '../../../art/things/parts/papers.ts';

/** The note that Professor Ilyra did not send. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: 0.04 }, () =>
    sheet(ctx, deckle(178, 170, 2.2), PAPER, () => {
      crease(ctx, 'M-90-40L-30-20 10-86M-30-20L-10 40-70 86M-10 40L50 10 90 50M50 10L40-50 90-70M-30-20L40-50');
      write(ctx, writing.note, HANDS.ilyra, { x: -80, y: -76, width: 160, height: 152 });
    }),
  );
}
