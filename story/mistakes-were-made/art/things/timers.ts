import { at, fill, slab } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, PEWTER, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';
import { ribbon, ribbonBow } from '../props/belfry-clues.ts';

/** Mira's egg timers, on dotted ribbon. */
export default function paint(ctx: Ctx): void {
  for (const [x, y, sand] of [
    [-60, 40, 0.3],
    [60, 40, 0.8],
    [0, 56, 0.55],
  ] as const) {
    ribbon(ctx, `M0-86Q${x * 0.8} -40 ${x} ${y - 36}`, 'dots', 12);
    at(ctx, x, y, {}, () => {
      piece(ctx, 'M-15-30C-15-8-3-6-3 0S-15 8-15 30h30C15 8 3 6 3 0S15-8 15-30z', '#b8d0e8', 3, () => {
        fill(ctx, slab(-16, 30 - sand * 22, 32, 30, 0), GOLD);
        fill(ctx, slab(-16, (sand - 1) * 24, 32, (1 - sand) * 24, 0), GOLD);
      });
      wire(ctx, 'M-19-30V30M19-30V30', WOOD, 3);
      wire(ctx, 'M-21-33h42M-21 33h42', '#b87858', 7);
    });
  }
  ribbonBow(ctx, 42, -38, 'dots', 0.42);
  bead(ctx, 0, -86, 8, PEWTER);
}
