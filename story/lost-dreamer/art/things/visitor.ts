import { at, glow, repeat, stroke } from '#art/brush.ts';
import { CREAM, fade, INK, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { jar } from '../../../art/things/parts/jar.ts';
import { bead, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** Ilyra's scarf over the visitor's chair, and the jar that holds what she says into it. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-66 86V-66M10 86V-66M-42-56V30M-14-56V30', WOOD, 7);
  plank(ctx, 'M-68-64Q-28-88 12-64V-46Q-28-60-68-46z');
  for (const x of [-66, 10]) bead(ctx, x, -72, 7, WOOD);
  piece(ctx, 'M-70 24H56L72 44q2 8-6 8H-76q-8 0-6-8z', '#b07850', 4);
  wire(ctx, 'M-74 54v34M62 54v34', WOOD, 8);
  for (const [x, length] of [
    [-34, 76],
    [-62, 112],
  ] as const)
    at(ctx, x, -70, {}, () => {
      repeat(8, (tassel) => wire(ctx, `M${tassel * 3.6 - 3} ${length - 2}l${(tassel % 3) - 1} 12`, '#6cc49a', 1.8));
      piece(ctx, `M2 2Q14-10 28-4C34 30 20 50 25 ${length}H-5C-10 50 6 30 2 2z`, '#22946c', 6, () => {
        repeat(28, (row) => stroke(ctx, `M-12 ${row * 4}${'l2 2 2-2'.repeat(12)}`, fade(INK, 0.16), 0.6));
        stroke(ctx, `M-10 ${length - 9}h44M-10 ${length - 18}h44`, SILVER, 3.4);
      });
    });
  at(ctx, 36, 2, { scale: 0.5 }, () => {
    glow(ctx, 0, 10, 110, '#58e0a8', 0.5);
    jar(ctx, '#22946c', () => {
      glow(ctx, 0, 20, 60, '#58e0a8', 0.9);
      stroke(ctx, 'M-30 54C50 60 44 24 0 28S-40-4 4 0S30-26 0-24', CREAM, 4);
    });
  });
}
