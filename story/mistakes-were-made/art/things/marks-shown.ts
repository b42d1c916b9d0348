import { at, glow, stroke } from '#art/brush.ts';
import { NAVY } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { crease, PAPER } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { splitLine } from '../props/marking-clues.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** Monday night's ink, from oldest to newest. */
export default function paint(ctx: Ctx, magic: Magic): void {
  at(ctx, 0, 0, { scale: 0.93 }, () => {
    dusk(ctx, magic);
    for (const [index, x] of [-66, -24, 20, 66].entries())
      glow(ctx, x, -8, 26 + index * 5, magic.color, 0.15 + index * 0.2);
    stroke(ctx, 'M-82-8q8-14 16 0t16 0', '#40c888', 1.4);
    stroke(ctx, 'M-40-8H-8', '#ff5068', 3);
    splitLine(ctx, 'M28-28L4 4H36', '#20c078', NAVY, 8);
    piece(ctx, 'M48-14l6-12 14-4 14 8 3 16-10 12-20-2z', PAPER, 4, () => crease(ctx, 'M54-26l12 16 16-12M66-10l-6 16'));
    lightLine(ctx, magic, 'M-74 38H74m-12-9l12 9-12 9');
  });
}
