import { fill, oval } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { glint, piece } from '../../../art/things/parts/solids.ts';
import { penny } from '../props/kitchen-things.ts';

/** A mending power closes the spout: a ring as wide as a penny. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-68-14Q-78 40-50 84H10Q-14 40-2-14z', '#c86c48', 12);
  piece(ctx, oval(-35, -18, 36), '#f8a870', 3);
  fill(ctx, oval(-35, -18, 27), '#381420');
  penny(ctx, 50, -18, 36);
  glint(ctx, -60, -46, 10);
}
