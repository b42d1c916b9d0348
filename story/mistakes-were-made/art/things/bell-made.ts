import { at, stroke } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { CLAPPER } from '../props/belfry-clues.ts';
import { dusk, lightForm } from '../props/power-light.ts';

/** A casting from the hollow in the scarf. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  at(ctx, 0, 0, { angle: 0.35 }, () => {
    lightForm(ctx, magic, CLAPPER);
    stroke(ctx, 'M-24 44q8 10 0 20M24 44q-8 10 0 20', magic.core, 1.5);
  });
}
