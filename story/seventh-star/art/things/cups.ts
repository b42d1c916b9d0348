import { at, fill, oval, stroke } from '#art/brush.ts';
import { PLUM, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { cup, saucer } from '../../../art/things/parts/crockery.ts';
import { GREEN_INK } from '../../../art/things/parts/papers.ts';
import { CHINA, piece } from '../../../art/things/parts/solids.ts';

/** Two full cups, and the scarf that she has left behind. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-90-30Q-50-78 0-52T88-62L92-30Q50 4 0-20T-78 0z', '#22946c', 6, () =>
    stroke(ctx, 'M70-70l8 60M60-66l8 60', SILVER, 3),
  );
  for (const [x, y] of [
    [-48, 0],
    [40, 24],
  ] as const) {
    saucer(ctx, x, y + 46, 44, 11);
    at(ctx, x, y, {}, () =>
      cup(ctx, CHINA, x < 0 ? GREEN_INK : PLUM, () => fill(ctx, oval(0, 1.5, 27, 7.5), '#9a5c30')),
    );
  }
  fill(ctx, 'M42 43a9 9 0 1 0 7 14a8 8 0 0 1-7-14', PLUM);
}
