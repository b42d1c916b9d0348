import { at, fill, linear, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, VIOLET } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { paintCrest } from '../../../art/props/crest.ts';
import { crease, envelope, GREEN_INK, handwriting, seal, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS } from '../../../art/things/parts/solids.ts';

/** The letter unfolded, under the school's crest, with its long green signature. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 6, 34, { angle: 0.14, scale: 0.95 }, () => envelope(ctx, '#6a50b8'));
  at(ctx, -4, -6, { angle: -0.09 }, () => {
    sheet(ctx, 'M-54-80Q0-76 56-80L62-28 55 24 62 78Q0 82-54 78L-60 24-52-28z', CREAM, () => {
      fill(ctx, slab(-70, -28, 140, 52), linear(ctx, 0, -28, 0, 24, fade(VIOLET, 0.2), fade(VIOLET, 0.03)));
      crease(ctx, 'M-60-28H64M-62 24H60');
      stroke(ctx, 'M-42-54q6-6 12 0t10 0M44-54q-6-6-12 0t-10 0', BRASS, 1.3);
      paintCrest(ctx, 1, -54, 0.15);
      handwriting(ctx, -42, -16, 90, 4, GREEN_INK);
      write(ctx, writing.signed, HANDS.ilyra, { x: -36, y: 28, width: 88, height: 38 });
    });
  });
  seal(ctx, 66, 66, 15);
}
