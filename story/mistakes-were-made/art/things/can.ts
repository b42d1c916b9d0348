import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { wateringCan } from '../props/glasshouse-clues.ts';

/** Elara's watering can, which has been out on the lawn. */
export default function paint(ctx: Ctx): void {
  at(ctx, 4, 0, { scale: 0.98 }, () => wateringCan(ctx));
}
