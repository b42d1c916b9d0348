import { at, fill, linear, oval, repeat, slab, stroke } from '#art/brush.ts';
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
  for (const [x, y, angle, color] of [
    [50, -22, -0.2, '#f0d070'],
    [58, 18, -0.3, '#f0a0b0'],
    [69, 58, -0.2, '#88d0b0'],
  ] as const)
    at(ctx, x, y, { angle }, () => {
      piece(ctx, 'M-3-21Q-15 0-3 21H3Q15 0 3-21z', color, 2, () => {
        stroke(ctx, 'M-12-8H12M-12 8H12', CHINA, 3);
        stroke(ctx, 'M-1-18Q-6 0-1 18M2-18Q5 0 2 18', fade('#100820', 0.3), 1);
      });
      piece(ctx, 'M0 20L-17 12-15 26zM0 20L15 13 16 27z', color, 1);
      piece(ctx, oval(0, 20, 6, 4.5), color, 2);
    });
  glint(ctx, 42, 56, 9, SILVER);
}
