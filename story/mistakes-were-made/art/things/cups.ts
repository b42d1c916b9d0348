import { at, oval } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { PEWTER, piece } from '../../../art/things/parts/solids.ts';
import { PATTERNS, patternedCup } from '../props/staff-china.ts';

/** Monday night's cups, stacked as they were left. */
export default function paint(ctx: Ctx): void {
  piece(ctx, oval(0, 84, 92, 12), PEWTER, 3);
  for (const [index, pattern] of [...PATTERNS.entries()].reverse())
    at(ctx, index % 2 ? 3 : -2, 24 - index * 38, { scale: 1.08, angle: index % 2 ? 0.03 : -0.02 }, () =>
      patternedCup(ctx, pattern, index % 2 === 1),
    );
}
