import { at, fill, repeat, slab, TURN } from '#art/brush.ts';
import { fade, INK, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { footprint } from '../../../art/things/parts/papers.ts';
import { piece, plank } from '../../../art/things/parts/solids.ts';

/** Three trails from a spilled bottle: to the stairs, back, and away, each fainter. */
export default function paint(ctx: Ctx): void {
  plank(ctx, slab(-94, -72, 188, 144, 10), '#4a3468');
  repeat(4, (step) =>
    piece(ctx, slab(56 + step * 9, -60, 10, 120, 1), ['#8870b0', '#685090', '#483470', '#281848'][step] ?? INK, 2),
  );
  fill(ctx, 'M-86-30q-4-26 20-24t22 20q12 22-10 28t-32-24z', SILVER);
  at(ctx, -72, -52, { angle: 1.9 }, () => piece(ctx, 'M-5-16H5v6q9 3 9 20H-14q0-17 9-20z', '#3c48b0', 3));
  for (const [y, way, strength] of [
    [-38, 1, 1],
    [4, -1, 0.55],
    [44, 1, 0.25],
  ] as const)
    repeat(4, (print) =>
      footprint(ctx, print * 23 - 30, y + (print % 2) * 12 - 6, 0.95, (way * TURN) / 4, fade(SILVER, strength)),
    );
  footprint(ctx, 48, -14, 0.95, TURN / 2, fade(SILVER, 0.75));
  for (const x of [-68, -56]) footprint(ctx, x, 18, 0.95, 0, fade(SILVER, 0.42));
}
