import { at } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { ribbon, ribbonBow } from '../props/belfry-clues.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** The ribbon, around the shape that it used to hold. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  at(ctx, 0, 4, { angle: -0.14 }, () => {
    lightLine(ctx, magic, 'M-74-34H74V26H-74zM-74 26v14H74V26', 1.4);
    ribbon(ctx, 'M0-34V40M-74-4H74', 'stripe', 12);
    ribbonBow(ctx, 0, -4, 'stripe', 0.85);
  });
}
