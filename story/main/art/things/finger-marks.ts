import { glow, oval, slab, stroke } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { handwriting } from '../../../art/things/parts/papers.ts';
import { glint, piece, wire } from '../../../art/things/parts/solids.ts';

/** The Door's edge, with the marks of four fingers that gripped it from behind. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(34, -88, 40, 176, 4), '#b8dcff', 1);
  piece(ctx, 'M-80-90H44l3 40-4 50 3 46-2 44H-80z', '#1c1838', 3, () => {
    handwriting(ctx, -74, -72, 100, 13, fade(COLD, 0.14), 13);
    glow(ctx, 30, 0, 80, COLD, 0.35);
    for (const [finger, length] of [46, 58, 52, 36].entries()) {
      const y = finger * 23 - 35;
      stroke(ctx, `M52 ${y - 3}Q34 ${y - 4} ${44 - length} ${y + 4}`, fade(SILVER, 0.75), 16);
      for (const radius of [2, 4.5]) stroke(ctx, oval(46 - length, y + 3.5, radius * 1.3, radius), '#6068a0', 0.7);
    }
  });
  for (const y of [-84, -66, 54, 72]) wire(ctx, `M26 ${y}l40 13m0-13l-40 13`, SILVER, 2);
  glint(ctx, -52, -58, 12);
}
