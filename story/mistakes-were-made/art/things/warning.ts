import { at } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { wallPatch, warningCard, waxRun } from '../props/stair-clues.ts';

/** Cassian's card, hung over the wax and sealed with his own. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  wallPatch(ctx);
  waxRun(ctx, 24, -90, 80, 18);
  at(ctx, 0, 0, { angle: -0.04, scale: 1.1 }, () => warningCard(ctx, writing.card));
}
