import { fill, linear, oval, repeat, slab } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, CHINA, glint, piece, wire } from '../../../art/things/parts/solids.ts';

/** The top of the laundry chute, polished by somebody going down it. */
export default function paint(ctx: Ctx): void {
  fill(ctx, slab(-84, -86, 168, 160), '#100820');
  piece(ctx, 'M-40-50H40L82 72H-82z', '#98949c', 2, () => {
    const random = seeded('dust');
    repeat(220, () => fill(ctx, oval(random.between(-80, 80), random.between(-50, 72), 1.1), '#e0d8d899'));
    fill(
      ctx,
      'M-18-50H18L36 72H-36z',
      linear(ctx, -36, 0, 36, 0, '#304080', '#a0c0ff', '#f0f8ff', '#5070c0', '#304080'),
    );
  });
  fill(ctx, slab(-84, -60, 168, 50), linear(ctx, 0, -52, 0, -10, '#100820', fade('#100820', 0)));
  wire(ctx, slab(-86, -87, 172, 162), '#b07858', 13);
  wire(ctx, 'M30 78q20 20 40 0', BRASS, 6);
  wire(ctx, 'M54 86Q66 40 44 6T28-48', CHINA, 9);
  for (const [x, y] of [
    [54, 84],
    [56, 36],
    [34, -12],
  ] as const)
    piece(ctx, oval(x, y, 10, 8, 0.5), CHINA, 3);
  glint(ctx, 4, 30, 8, SILVER);
}
