import { at, repeat, stroke, TURN } from '#art/brush.ts';
import { AMBER, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { glint, piece, wire } from '../../../art/things/parts/solids.ts';
import { frostPatch, GRASS, groove } from '../props/garden-things.ts';

/** A moving power sends a clod back the way that the can went. */
export default function paint(ctx: Ctx): void {
  frostPatch(ctx, () => {
    at(ctx, 0, 30, { angle: TURN / 4, scale: 1.2 }, () => groove(ctx));
    wire(ctx, 'M40 18L94-16', GOLD, 2.4);
    repeat(5, (tug) =>
      at(ctx, tug * 27 - 68, 18, { alpha: tug === 4 ? 1 : 0.2 + tug * 0.1 }, () => {
        piece(ctx, 'M-15 10Q-19-8 0-9Q19-8 15 10z', '#7c5030', 3);
        stroke(ctx, 'M-9-8l-3-10M-2-9v-13M6-8l4-11', GRASS, 3);
      }),
    );
    glint(ctx, 74, -3, 8, AMBER);
  });
}
