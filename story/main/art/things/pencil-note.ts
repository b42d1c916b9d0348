import { at, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { envelope, PAPER, pencil, seal, sheet } from '../../../art/things/parts/papers.ts';
import { glint } from '../../../art/things/parts/solids.ts';

/** The back of the envelope, with one round, pressed line of pencil under the seal. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, -10, { angle: -0.13 }, () => {
    envelope(ctx, PAPER, () => {
      const hand = `M-60 33q9-4 6-17q-7 3-1 17q3 2 6-6q1 7 5 5M-36 33${'c9-1 7-11 3-9s-1 10 4 9'.repeat(2)}c9-3 8-20 3-18s-1 19 4 18c7-9 8 14 3 13s1-11 5-13M2 34${'c9-1 7-11 3-9s-1 10 4 9'.repeat(3)}c9-3 8-20 3-18s-1 19 4 18c9-1 7-11 3-9s-1 10 5 8`;
      at(ctx, 0.7, 0.8, {}, () => stroke(ctx, hand, CREAM, 2));
      stroke(ctx, `${hand}M50 20c2-10 16-5 9 3q-4 3-4 7m0 6v.4`, '#55506e', 1.8);
    });
    sheet(ctx, 'M-81-54Q0-51 79-54Q40-20 6-2Q0 1-6-2Q-44-22-81-54z');
    seal(ctx, 0, -10, 19);
  });
  pencil(ctx, -22, 52, 0.16);
  glint(ctx, -13, -33, 7);
}
