import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { crease, deckle, handwriting, sheet, stain } from '../../../art/things/parts/papers.ts';

/** The letter that Luna lit the lantern to read. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: 0.06 }, () =>
    sheet(ctx, deckle(140, 168, 0.3), '#dcdce8', () => {
      handwriting(ctx, -58, -62, 116, 6);
      crease(ctx, 'M-70-28H70M-70 28H70');
      stain(ctx, 52, 62, 16, '#8888b0');
      write(ctx, writing.line, HANDS.script, { x: -60, y: 6, width: 120, height: 62 });
    }),
  );
}
