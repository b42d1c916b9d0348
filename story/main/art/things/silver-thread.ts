import { arch, at, haze, repeat, stroke, within } from '#art/brush.ts';
import { fade, INK, NAVY, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { bead, glint, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';

/** The Door's seam, laced like a boot, with no knot on this side. */
export default function paint(ctx: Ctx): void {
  const door = arch(0, 88, 128, 178);
  plank(ctx, door, '#3c3468');
  within(ctx, door, () => {
    stroke(ctx, 'M-42-90V90M42-90V90', fade(INK, 0.5), 1.4);
    haze(ctx, 0, 4, 36, 120, '#6ab4ff', 0.7);
    stroke(ctx, 'M0-90V90', INK, 7);
    stroke(ctx, 'M0-90V90', '#a9dcff', 2);
    for (const flip of [false, true])
      for (const y of [-16, 58])
        at(ctx, 0, y, { flip }, () => {
          piece(ctx, 'M66-6H44Q40-14 29 0Q40 14 44 6H66z', '#7a78a8', 2);
          for (const x of [42, 56]) bead(ctx, x, 0, 2, PEWTER);
        });
  });
  wire(ctx, door, '#7a6cb8', 5);
  repeat(7, (row) => {
    for (const x of [-19, 19]) bead(ctx, x, row * 23 - 60, 3.4, NAVY);
  });
  repeat(6, (row) => {
    const y = row * 23 - 60;
    wire(ctx, `M-19 ${y}l38 23`, SILVER, row === 3 ? 0.7 : 2.6);
    wire(ctx, `M19 ${y}l-38 23`, SILVER, row % 3 === 1 ? 1 : 2.6);
  });
  stroke(ctx, 'M4 22q10-2 12 4M-4 18q-8 3-12-1M6-28q8 2 10-2', SILVER, 0.5);
  glint(ctx, 0, -48, 10, SILVER);
  glint(ctx, 0, 44, 7, SILVER);
}
