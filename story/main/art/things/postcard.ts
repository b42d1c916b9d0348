import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { harborCard } from '../../../art/things/parts/harbor.ts';
import { deckle, handwriting, PAPER, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { drip, piece } from '../../../art/things/parts/solids.ts';

/** A sunny harbor on top of a hundred others, and slightly damp. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, -4, { angle: 0.3, scale: 0.98 }, () => harborCard(ctx));
  at(ctx, 0, -18, { angle: 0.1 }, () =>
    sheet(ctx, deckle(146, 100), PAPER, () => {
      handwriting(ctx, -62, -36, 80, 4);
      piece(ctx, deckle(20, 24, 1), RED_INK);
    }),
  );
  at(ctx, 0, 12, { angle: -0.14, scale: 1.08 }, () => harborCard(ctx));
  drip(ctx, 78, 78, 9);
}
