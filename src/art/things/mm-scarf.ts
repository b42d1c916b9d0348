import { at } from '../brush.ts';
import { woundScarf } from '../props/belfry-clues.ts';
import type { Ctx } from '../types.ts';

/** Dunstan's scarf, as it fell from the middle of the beam. */
export default function paint(ctx: Ctx): void {
  at(ctx, -5, 0, {}, () => woundScarf(ctx));
}
