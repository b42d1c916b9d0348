import { at, slab, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  for (const x of [-26, 22]) at(ctx, x, -62, { angle: x / 70 }, () => piece(ctx, slab(-24, -30, 48, 64), CREAM, 2));
  piece(ctx, 'M-56-54Q0-36 56-54L46-24Q110 70 40 84H-40Q-110 70-46-24z', '#b89060', 9, () =>
    stroke(ctx, 'M-46-22Q0-8 46-22', '#583828', 7),
  );
}
