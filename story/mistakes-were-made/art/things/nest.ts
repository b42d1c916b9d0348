import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { owlNest } from '../props/belfry-clues.ts';
import { scrapCorner } from '../props/scrap-corner.ts';

/** The owlets, without the scarf that they were lent. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, -8, { scale: 1.08 }, () => owlNest(ctx));
  scrapCorner(ctx, 22, 58, 0.3);
}
