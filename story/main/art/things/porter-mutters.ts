import { repeat } from '#art/brush.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, bead, leaf, piece } from '../../../art/things/parts/solids.ts';

/** The porter's cap shows over the hedge that he is hiding behind. */
export default function paint(ctx: Ctx): void {
  const random = seeded('hedge');
  piece(ctx, 'M-34-34H34V6H-34z', '#e8b090', 2);
  for (const x of [-13, 13]) bead(ctx, x, -17, 4, '#281c50');
  piece(ctx, 'M-38-38L-48-70Q0-90 48-70L38-38z', '#34408c', 3);
  piece(ctx, 'M-40-40H40Q34-26 0-26T-40-40z', '#1c2050', 2);
  bead(ctx, 0, -58, 7, BRASS);
  piece(ctx, 'M-88 80V16Q-84-8-56-4Q-30-14 0-6Q30-14 56-4Q84-8 88 16V80z', '#245c50', 4, () =>
    repeat(46, () => leaf(ctx, random.between(-84, 84), random.between(0, 78), 20, random.between(0, 6))),
  );
}
