import { repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { bead } from '../../../art/things/parts/solids.ts';
import { chick } from '../props/eggs.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** Every look in the room meets at the chick, but one. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  repeat(13, (index, share) => {
    const [x, y] = [10 + Math.sin(share * 3.1) * 34 + (index % 3) * 5, share * 136 - 76];
    stroke(ctx, `M${x} ${y}L-52 2`, fade(magic.core, 0.55), 1.2);
    bead(ctx, x, y, 3.4, magic.color);
  });
  chick(ctx, -58, 34);
  lightLine(ctx, magic, 'M36 70L88 44m-15-2l15 2-8 13', 3);
  bead(ctx, 36, 70, 4.5, magic.color);
}
