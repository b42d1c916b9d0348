import { at, fill, oval, repeat, slab, stroke } from '#art/brush.ts';
import { CREAM, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, bead, CHINA, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

const SKIN = '#e8b088';

function coat(ctx: Ctx, x: number, length: number, color: string): void {
  piece(ctx, `M${x} -52l-9 7l-3 ${length}h24l-3 ${-length}z`, color, 2, () =>
    stroke(ctx, `M${x} -48v${length}`, INK, 0.6),
  );
}

function chair(ctx: Ctx, x: number, flip: boolean): void {
  at(ctx, x, 0, { flip }, () => wire(ctx, 'M-9 62V8M-9 40H9V62M-9 16h3M-9 26h3', '#a8603c', 3.4));
}

function cup(ctx: Ctx, x: number, color: string): void {
  wire(ctx, oval(x + 6, 19, 2.6), color, 1.4);
  piece(ctx, `M${x - 5} 14h10v7q0 4-5 4t-5-4z`, color, 1);
}

/** The kitchen at home, 168 by 132. Without the son it lacks his coat, chair and cup, and the hand is whole. */
export function paintKitchen(ctx: Ctx, hasSon: boolean): void {
  fill(ctx, slab(-84, -66, 168, 132, 0), '#f0cc98');
  fill(ctx, slab(-84, 48, 168, 18, 0), '#b87850');
  piece(ctx, slab(-82, -14, 44, 68), '#54303c', 2);
  fill(ctx, slab(-82, 14, 46, 9, 1), CREAM);
  repeat(7, (key) => fill(ctx, slab(-79 + key * 6, 14, 3, 5, 0), INK));
  wire(ctx, 'M-69-30q8-16 16 0M-52-20l10-9', BRASS, 2.4);
  piece(ctx, 'M-73-14q-1-19 12-19t12 19z', BRASS, 3);
  wire(ctx, 'M22-55H78', WOOD, 4);
  for (const x of [34, 64]) wire(ctx, `M${x} -55v6q3 4 5-1`, '#54303c', 1.8);
  coat(ctx, 34, 44, '#6a7a48');
  if (hasSon) coat(ctx, 64, 24, '#4a5cc8');
  chair(ctx, -18, false);
  if (hasSon) chair(ctx, 66, true);
  wire(ctx, 'M-18 36H0V60', '#40385c', 8);
  piece(ctx, 'M-26 38V8q0-12 11-12t11 12V38z', '#8a5a48', 3);
  piece(ctx, oval(-14, -16, 11, 12), SKIN, 2);
  fill(ctx, 'M-26-14q-3-18 13-16q9 0 10 8q-12-3-16 2l-2 8z', '#5a4858');
  bead(ctx, -8, -17, 1.3, INK);
  stroke(ctx, 'M-13-10q4 3 8 0', '#7a3c34', 1);
  wire(ctx, 'M-12 6L2 12L8 2M-16 8L-6 22H4', '#a87058', 5.5);
  bead(ctx, 7, 21, 4, SKIN);
  if (hasSon)
    piece(ctx, oval(10, -3, 6, 7), CHINA, 1, () => stroke(ctx, 'M3-7l14 2M3-3l14 2M3 1l14 2', '#9a88b0', 0.8));
  else {
    repeat(5, (finger) => at(ctx, 10, -2, { angle: finger * 0.42 - 0.7 }, () => stroke(ctx, 'M0 0V-9', SKIN, 2.2)));
    bead(ctx, 10, -2, 4.4, SKIN);
  }
  wire(ctx, 'M10 28V62M48 28V62', WOOD, 4);
  piece(ctx, slab(0, 25, 58, 6), WOOD, 1);
  cup(ctx, 21, '#3f9a80');
  if (hasSon) cup(ctx, 43, '#4a5cc8');
}
