import { at, fill, glow, haze, oval, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { DARK_INK, openBook, print } from '../../../art/things/parts/papers.ts';
import { glint, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** Doctor Pell's egg, lifted off the primer by somebody who said so. */
export default function paint(ctx: Ctx, magic: Magic): void {
  at(ctx, 0, 52, { scaleY: 0.56 }, () =>
    openBook(ctx, '#b03c58', () => {
      print(ctx, -66, -34, 52, 6, DARK_INK, 12);
      stroke(ctx, 'M22 30V-8L42-36 62-8V30zM36 30V6H48V30M16-2L42-40 68-2', DARK_INK, 1.8);
    }),
  );
  glow(ctx, 0, -24, 72, magic.color, 0.6);
  stroke(ctx, oval(0, -8, 54, 13, -0.14), magic.color, 2);
  piece(ctx, 'M4-80C26-78 38-44 34-24C30 10-34 8-34-28C-34-48-18-82 4-80z', '#fbe0c0', 11, () => {
    const random = seeded('speckles');
    repeat(46, () =>
      fill(ctx, oval(random.between(-34, 34), random.between(-76, 4), random.between(0.3, 1.2)), fade(WOOD, 0.4)),
    );
    haze(ctx, -12, -54, 14, 20, '#ffffff', 0.9);
    haze(ctx, 0, 4, 36, 20, magic.color, 0.6);
  });
  at(ctx, 0, -8, { angle: -0.14 }, () => wire(ctx, 'M-54 0A54 13 0 0 0 54 0', magic.core, 2.6));
  for (const [x, y, size] of [
    [-56, -40, 8],
    [54, -54, 6],
    [-14, 22, 5],
    [20, 16, 4],
  ] as const)
    glint(ctx, x, y, size, magic.color);
}
