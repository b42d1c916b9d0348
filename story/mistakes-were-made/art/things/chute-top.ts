import { fill, linear, oval, repeat, slab } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { sheet } from '../../../art/things/parts/papers.ts';
import { CHINA, glint, piece, wire } from '../../../art/things/parts/solids.ts';

/** The tops of the three laundry chutes. Somebody has polished the third by going down it, and left a rope to climb. */
export default function paint(ctx: Ctx, _magic?: Magic, writing: Writing = {}): void {
  fill(ctx, slab(-90, -86, 180, 160), '#100820');
  const random = seeded('dust');
  const slideAt = (x: number): string => `M${x * 0.7 - 17}-44h34L${x + 27} 72h-54z`;
  for (const x of [-59, 0])
    piece(ctx, slideAt(x), '#98949c', 2, () =>
      repeat(110, () => fill(ctx, oval(x + random.between(-30, 36), random.between(-44, 72), 1.2), '#e0d8d899')),
    );
  fill(ctx, slideAt(59), linear(ctx, 26, 0, 86, 0, '#304080', '#a0c0ff', '#f0f8ff', '#5070c0', '#304080'));
  fill(ctx, slab(-90, -50, 180, 40), linear(ctx, 0, -46, 0, -14, '#100820', fade('#100820', 0)));
  wire(ctx, slab(-92, -87, 184, 162), '#b07858', 9);
  for (const [index, label] of [writing.first, writing.second, writing.third].entries()) {
    const x = index * 59 - 87;
    sheet(ctx, slab(x, -80, 56, 26), CREAM, () =>
      write(ctx, label, HANDS.print, { x: x + 2, y: -79, width: 52, height: 24 }),
    );
  }
  wire(ctx, 'M74 80Q78 40 60 8T48-36', '#f0a0b0', 8);
  for (const [x, y] of [
    [74, 78],
    [71, 36],
    [54, -8],
  ] as const)
    piece(ctx, oval(x, y, 9, 8, 0.5), CHINA, 3);
  glint(ctx, 47, 44, 9, SILVER);
}
