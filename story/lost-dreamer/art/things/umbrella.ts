import { at, fill, haze, stroke } from '#art/brush.ts';
import { fade, INK, LAVENDER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { pencil } from '../../../art/things/parts/papers.ts';
import { bead, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';

/** A black umbrella, keeping off a shower of pencils. */
export default function paint(ctx: Ctx): void {
  haze(ctx, 0, -4, 96, 90, '#7a68e0', 0.55);
  at(ctx, 0, 4, { angle: 0.24 }, () => {
    wire(ctx, 'M0-72V54', PEWTER, 3.4);
    wire(ctx, 'M0 50V68c0 19-26 19-26 0', '#c88850', 8);
    bead(ctx, 0, 48, 5);
    piece(
      ctx,
      'M-82 6C-78-40-40-60 0-60S78-40 82 6Q68-6 52 8Q34-6 18 10Q0-4-18 10Q-34-6-52 8Q-68-6-82 6z',
      '#1c1838',
      9,
      () => {
        fill(ctx, 'M0-60Q-46-44-52 10H-18Q-18-36 0-60zM0-60Q18-36 18 10H52Q46-44 0-60z', fade(INK, 0.45));
        haze(ctx, -36, -36, 34, 22, LAVENDER, 0.35);
        stroke(ctx, 'M0-60Q-46-44-52 8M0-60Q-18-36-18 10M0-60Q18-36 18 10M0-60Q46-44 52 8', fade(LAVENDER, 0.7), 0.9);
      },
    );
    for (const [x, y] of [
      [-82, 6],
      [-52, 8],
      [-18, 10],
      [18, 10],
      [52, 8],
      [82, 6],
    ] as const)
      bead(ctx, x, y, 2.2, PEWTER);
  });
  for (const [x, y, angle] of [
    [-52, -52, -2],
    [62, -46, -1.1],
    [84, 74, -1.7],
    [-76, 48, -1.4],
  ] as const)
    pencil(ctx, x, y, angle, 0.34);
}
