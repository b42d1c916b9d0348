import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { chick, eggCup } from '../props/eggs.ts';
import { scrapCorner } from '../props/scrap-corner.ts';

/** Octavio's chick, standing on something. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { scale: 0.94 }, () => {
    scrapCorner(ctx, -52, 72, -0.2);
    at(ctx, 84, 70, { angle: -1.45, scale: 1.3 }, () => eggCup(ctx, 0, 0));
    at(ctx, -12, 76, { scale: 2.35 }, () => chick(ctx, 0, 0));
  });
}
