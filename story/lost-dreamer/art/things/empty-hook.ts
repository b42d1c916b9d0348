import { at, fill, haze, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, GOLD } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, glint, PEWTER, plank, wire } from '../../../art/things/parts/solids.ts';
import { paintKey } from '../props/key.ts';

/** The porter's key board, with a pale shape where the iron key should hang. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  plank(ctx, 'M-88-50Q-44-50-30-66Q0-88 30-66Q44-50 88-50V64q0 10-10 10H-78q-10 0-10-10z', '#74423c');
  stroke(ctx, 'M-81-43Q-40-43-26-60Q0-79 26-60Q40-43 81-43V67H-81z', fade(GOLD, 0.45), 1);
  haze(ctx, 0, 8, 46, 66, GOLD, 0.4);
  const absent = 'M-3 10A15 15 0 1 1 3 10V38H18V44H12V49H18V56H-3z';
  fill(ctx, absent, fade(PAPER, 0.3));
  ctx.save();
  ctx.setLineDash([2.5, 4]);
  stroke(ctx, absent, CREAM, 1.4);
  ctx.restore();
  for (const [index, x] of [-56, 0, 56].entries()) {
    bead(ctx, x, -33, 6.5);
    if (x) at(ctx, x, -24, { angle: x / 900, scale: 0.9 }, () => paintKey(ctx, index + 1, index ? PEWTER : GOLD));
    wire(ctx, `M${x} -33v14c0 10 11 9 10-2`, BRASS, 3.8);
  }
  sheet(ctx, slab(-78, 60, 156, 34, 3), CREAM, () =>
    write(ctx, writing.label, HANDS.plain, { x: -74, y: 62, width: 148, height: 30 }),
  );
  glint(ctx, 11, -23, 7);
}
