import { at, repeat, slab, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece, WOOD } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  at(ctx, 0, -4, { angle: 0.3 }, () =>
    piece(ctx, slab(-15, -92, 30, 176), '#e0b070', 3, () =>
      repeat(14, (mark) => stroke(ctx, `M-15 ${mark * 12 - 82}h${mark % 2 ? 9 : 16}`, WOOD, 2.5)),
    ),
  );
}
