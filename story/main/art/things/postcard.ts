import { at } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { harborCard } from '../../../art/things/parts/harbor.ts';
import { deckle, PAPER, RED_INK, sheet, stain } from '../../../art/things/parts/papers.ts';
import { duckweed, piece } from '../../../art/things/parts/solids.ts';

/** A sunny harbor, and a card turned over: no postmark, and duckweed on its wet corner. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, -4, -42, { angle: -0.12, scale: 0.9 }, () => harborCard(ctx));
  at(ctx, 2, 36, { angle: 0.05 }, () => {
    sheet(ctx, deckle(172, 104), PAPER, () => {
      stain(ctx, 70, 40, 34, '#6ab0b8');
      write(ctx, writing.message, HANDS.script, { x: -78, y: -46, width: 122, height: 92 });
      at(ctx, 66, -32, {}, () => piece(ctx, deckle(22, 26, 1), RED_INK));
    });
    duckweed(ctx, 66, 32, 11);
  });
}
