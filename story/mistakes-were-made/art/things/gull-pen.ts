import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { gullPen, inkBottle, seashell } from '../props/marking-clues.ts';

/** The gull's feather, green at the tip, with the brown ink and the shell that it lay by. */
export default function paint(ctx: Ctx): void {
  inkBottle(ctx, -52, -10, 1.7, '#985020');
  seashell(ctx, 52, 84, 1.15);
  at(ctx, -78, 84, { angle: 0.68, scale: 1.14 }, () => gullPen(ctx));
}
