import { at, haze, repeat, stroke } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { crease } from '../../../art/things/parts/papers.ts';
import { bead, glint, piece } from '../../../art/things/parts/solids.ts';

const LINEN = '#f4f0fc';
const STITCH = '#9890c0';

/** A shirt cuff, still buttoned, burst at the seam and creased by a fist. */
export default function paint(ctx: Ctx): void {
  const random = seeded('cuff');
  at(ctx, 0, 4, { angle: -0.3 }, () => {
    piece(
      ctx,
      'M-66-30l4-22 12 8 8-16 14 10 14-12 12 11 16-10 10 13 16-6 8 12 16-2 2 14Q0 10-66-30z',
      '#a8a0cc',
      -5,
      () => haze(ctx, 0, -22, 70, 24, '#382c70', 0.9),
    );
    piece(
      ctx,
      'M-66-30l-6-16 16 10 4-8 10 18 10-10 10 16 12-12 12 12 12-14 10 8 12-14 8 4 22-8L66-20Q0 24-66-20z',
      LINEN,
      3,
    );
    repeat(16, (_, share) => {
      const x = share * 132 - 66;
      const thread = `M${x} ${-50 + x ** 2 / 500}q${random.between(-9, 9)} -10 ${random.between(-10, 10)} ${random.between(-26, -8)}`;
      stroke(ctx, thread, LINEN, 0.8);
    });
    piece(ctx, 'M-68-22Q0 8 68-22Q58 12 64 46Q0 78-62 48Q-56 14-68-22z', LINEN, 10, () => {
      crease(ctx, 'M-52-8Q-30 20-44 52M-26 0Q-8 26-20 62M-2 0Q8 24 0 44');
      ctx.setLineDash([3, 2.5]);
      stroke(ctx, 'M-66-14Q0 16 66-14M-60 41Q0 70 62 39', STITCH, 0.9);
    });
    piece(ctx, 'M28-10Q50-14 68-22Q58 12 64 46Q50 54 34 57Q20 56 20 44V2q0-10 8-12z', LINEN, 5, () =>
      stroke(ctx, 'M28 22l26-4', STITCH, 2),
    );
    bead(ctx, 38, 20, 8, '#b4bce4');
    stroke(ctx, 'M35 17l6 6m0-6l-6 6', '#585888', 1);
    glint(ctx, 31, 12, 7, SILVER);
  });
}
