import { arch, at, fill, glow, slab, stroke } from '#art/brush.ts';
import { fade, GOLD, INK, ROSE, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { PAPER, RED_INK } from '../../../art/things/parts/papers.ts';
import { bead, glint, leaf, PEWTER, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** The Keeper's daybook: a moon, a clasp and too many markers. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, -2, { angle: -0.12 }, () => {
    piece(ctx, 'M-56-64H64V72q0 6-6 6H-48q-12-2-8-16z', '#28286c', 2);
    piece(ctx, 'M-50-66H60V72H-46q-8-4-4-12z', PAPER, 2, () =>
      stroke(ctx, 'M-48 66H55V-66M-48 69H57.5V-66', fade(WOOD, 0.5), 0.5),
    );
    for (const [y, color] of [
      [-50, ROSE],
      [-32, GOLD],
      [36, '#6cc49a'],
    ] as const)
      piece(ctx, `M50 ${y}l26-3-4 7 5 6-27 1z`, color);
    piece(ctx, 'M-20 62h11q-2 14 4 26l-7-3-5 6q-5-14-3-29z', RED_INK, 2);
    leaf(ctx, 20, -66, 24, -1.1);
    piece(ctx, 'M-50-76H48q5 0 5 5V57q0 5-5 5H-50q-8 0-10 8V-66q0-10 10-10z', '#3c44a8', 4, () => {
      fill(ctx, slab(-62, -80, 19, 160), fade(INK, 0.35));
      wire(ctx, 'M-60-52h16M-60-22h16M-60 8h16M-60 38h16', PEWTER, 3);
      stroke(ctx, slab(-35, -67, 79, 120, 5), fade(SILVER, 0.7), 1);
      glow(ctx, 4, -8, 46, '#8ca0ff', 0.5);
      wire(ctx, arch(4, 32, 48, 82), SILVER, 2.4);
      piece(ctx, 'M4-24A16 16 0 1 0 19-1A14 14 0 0 1 4-24z', SILVER, 3);
      glint(ctx, 13, -16, 6, SILVER);
      piece(ctx, 'M54-77H32L54-55zM54 63H32L54 41z', PEWTER, 2);
    });
    piece(ctx, 'M66-12H42q-12 9 0 18H66z', WOOD, 3);
    bead(ctx, 45, -3, 5, PEWTER);
  });
}
