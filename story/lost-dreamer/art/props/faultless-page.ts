import { glow, slab } from '#art/brush.ts';
import { fade, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, handwriting, sheet } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';

/** A page of the notebook in which nothing went wrong. */
export function faultlessPage(ctx: Ctx, draw: () => void): void {
  glow(ctx, 0, 0, 170, GOLD, 0.4);
  piece(ctx, slab(-96, -94, 192, 188, 6), '#7c4030', 3);
  sheet(ctx, deckle(176, 174, 0.1), '#fffdf6', () => {
    handwriting(ctx, -74, -64, 148, 2, fade(HANDS.octavio.color, 0.6), 12);
    draw();
  });
}
