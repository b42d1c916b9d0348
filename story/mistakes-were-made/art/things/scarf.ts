import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { woundScarf } from '../props/belfry-clues.ts';

/** Dunstan's scarf, as it fell from the middle of the beam. */
export default function paint(ctx: Ctx): void {
  at(ctx, -5, 0, {}, () => woundScarf(ctx));
}
