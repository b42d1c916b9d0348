import { at, fill, slab, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, INK, ROSE } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { sheet } from '../../../art/things/parts/papers.ts';
import { bead, PEWTER, piece, plank, wire } from '../../../art/things/parts/solids.ts';
import { hatch } from '../props/stair-clues.ts';

/** The four other ways into the cupboard. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, slab(-96, -92, 192, 140, 4), '#484070', 3);
  plank(ctx, 'M-96 46H96l2 46H-98z', '#684048');
  for (const [x, kind, label] of [
    [-46, 'chute', writing.chute],
    [46, 'lift', writing.lift],
  ] as const) {
    at(ctx, x, -22, { scale: 0.96 }, () => hatch(ctx, kind));
    sheet(ctx, slab(x - 32, -88, 64, 23), CREAM, () =>
      write(ctx, label, HANDS.print, { x: x - 29, y: -87, width: 58, height: 21 }),
    );
  }
  fill(ctx, slab(-84, 26, 28, 18), INK);
  wire(ctx, 'M-84 26h28v18h-28zM-77 26v18M-70 26v18M-63 26v18', '#8888a8', 1.8);
  piece(ctx, 'M-54 60q-2-16 14-14l14 12z', '#b8a8b0', 2);
  bead(ctx, -36, 47, 4, ROSE);
  stroke(ctx, 'M-54 58q-14 4-20-4M-31 54h.1', INK, 1.8);
  piece(ctx, 'M4 54H76l8 32H-2z', '#986048', 2);
  at(ctx, 40, 70, { angle: -0.14 }, () => {
    piece(ctx, slab(-52, -6, 104, 12, 1), '#d8a878', 2);
    for (const x of [-45, -38, 38, 45]) bead(ctx, x, 0, 2, PEWTER);
  });
}
