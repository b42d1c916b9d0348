import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';
import { paintKitchen } from '../props/kitchen.ts';

export default function paint(ctx: Ctx): void {
  at(ctx, 0, 0, { angle: -0.03 }, () => {
    sheet(ctx, deckle(186, 152, 0.8), CREAM);
    paintKitchen(ctx, true);
  });
}
