import { at, fill, glow, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { footprint, handwriting, PAPER, print, RED_INK, sheet, stain } from '../../../art/things/parts/papers.ts';
import { glint, piece } from '../../../art/things/parts/solids.ts';

/** The school's version peeled back from Elara's silver writing, and the boots at the keyhole. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: 0.08 }, () => {
    sheet(ctx, `M-74-78Q0-72 74-80L72 78${'l-7-5-5 6'.repeat(12)}z`, '#2c3490', () => {
      stroke(ctx, 'M-66-68H64V68H-66z', fade(SILVER, 0.5), 0.7);
      glow(ctx, 20, 30, 60, '#8ca0ff', 0.5);
      write(ctx, writing.note, HANDS.elara, { x: -62, y: 27, width: 92, height: 40 }, { color: SILVER });
      handwriting(ctx, 4, -6, 58, 1, SILVER);
      fill(ctx, 'M38 18a8 8 0 1 1 8 0l4 14H34z', SILVER);
      for (const side of [-1, 1]) footprint(ctx, 42 + side * 8, 52, 1.25, side * 0.15, GOLD);
      stain(ctx, 52, -30, 14, '#d8c890');
    });
    sheet(ctx, 'M-82-62L60-68 62-48Q10-24-24 24L-78 26z', PAPER, () => {
      write(ctx, writing.slip, HANDS.print, { x: -74, y: -58, width: 112, height: 28 }, { color: RED_INK });
      print(ctx, -68, -22, 110, 5);
    });
    piece(ctx, 'M62-48Q26-14-24 24Q-2-4-8-34Q26-30 62-48z', '#e0c49c', 7);
  });
  glint(ctx, 60, 8, 8, SILVER);
}
