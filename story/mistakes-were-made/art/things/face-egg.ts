import { at, haze, stroke } from '#art/brush.ts';
import { VIOLET } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { RED_INK } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { smile } from '../props/eggs.ts';

/** The egg from Cassian's desk, with somebody else's smile on it. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-92 76l22-52H70l22 52z', '#b8b0d8');
  piece(ctx, 'M-90 69l22-52H68l22 52z', '#e8e8fc', 1, () => stroke(ctx, 'M-78 62l16-39H62l16 39z', RED_INK, 2));
  haze(ctx, 10, 48, 60, 16, VIOLET, 0.8);
  at(ctx, 4, 0, { angle: -0.14 }, () =>
    piece(ctx, 'M0 54C-76 54-52-80 0-80S76 54 0 54z', '#fcf0e0', 12, () => smile(ctx, 12, -8, 32)),
  );
}
