/** Close-ups of whatever a line quotes, on each kind of paper. */

import { at, glow, repeat, slab, stroke } from '#art/brush.ts';
import { type Hand, write } from '#art/lettering.ts';
import { fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, PAPER, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { glint, piece, wire } from '../../../art/things/parts/solids.ts';

const PAGE = { x: -84, y: -62, width: 168, height: 124 };

/** A ruled page of Octavio's notebook, 200 by 164. `draw` writes on it. */
export function notebookPage(ctx: Ctx, draw: () => void): void {
  at(ctx, 0, 0, { angle: -0.035 }, () => {
    piece(ctx, slab(-108, -88, 216, 178, 7), '#8a4630', 4);
    sheet(ctx, deckle(200, 164, 0.2), PAPER, () => {
      repeat(11, (line) => stroke(ctx, `M-100 ${line * 14 - 68}h200`, fade('#6a84d8', 0.25), 0.5));
      stroke(ctx, 'M-90-84V84', fade(RED_INK, 0.4), 0.6);
      draw();
    });
    wire(ctx, 'M84 80q6 10 0 20', GOLD, 4);
  });
}

export function writeOnPage(ctx: Ctx, words: string | undefined, hand: Hand): void {
  write(ctx, words, hand, PAGE, { size: 26 });
}

/** Elara's silver ink, on her blue paper. */
export function silverNote(ctx: Ctx, words: string | undefined): void {
  at(ctx, 0, 0, { angle: 0.03 }, () => {
    sheet(ctx, deckle(204, 160, 1), '#2c3490', () => {
      glow(ctx, 0, 0, 110, '#8ca0ff', 0.3);
      write(ctx, words, HANDS.elara, { x: -92, y: -70, width: 184, height: 140 }, { color: '#f4f8ff', size: 26 });
    });
    glint(ctx, 92, -70, 8, SILVER);
  });
}
