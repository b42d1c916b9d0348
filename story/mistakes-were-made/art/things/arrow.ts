import { at, fill, slab } from '#art/brush.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { chalkArrow } from '../props/stair-clues.ts';

/** A piece of the stair wall: wax has set over the chalk. */
export default function paint(ctx: Ctx): void {
  piece(ctx, deckle(184, 150, 2.5), '#385078', 3, () => {
    for (const x of [-70, -10, 50]) fill(ctx, slab(x, -80, 24, 160, 0), fade(INK, 0.12));
    at(ctx, 0, 6, { scale: 0.96 }, () => chalkArrow(ctx, true));
  });
}
