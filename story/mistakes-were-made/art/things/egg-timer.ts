import { fill, slab } from '#art/brush.ts';
import { AMBER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece, plank } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-30-56H30Q30-14 5 2Q30 18 30 58H-30Q-30 18-5 2Q-30-14-30-56z', '#d0e8ff', 3, () =>
    fill(ctx, 'M-18-22H18L0 2zM-30 58Q0 10 30 58z', AMBER),
  );
  for (const y of [-68, 54]) plank(ctx, slab(-42, y, 84, 14, 5));
}
