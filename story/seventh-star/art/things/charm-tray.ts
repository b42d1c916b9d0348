import { glow, haze, slab } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { glint, PEWTER, piece, plank, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** A half-made star, still in the vise. */
export default function paint(ctx: Ctx): void {
  plank(ctx, slab(-92, 56, 184, 30, 5));
  piece(ctx, 'M-50 58V20Q-50-2-26-4V58zM34 58V20Q34-2 10-4V58z', '#48807c', 6);
  wire(ctx, 'M-66 30H58M58 8V52', PEWTER, 6);
  glow(ctx, -8, -40, 52, SILVER, 0.4);
  piece(ctx, 'M-8-88L3-56L20-62L34-50L30-36L16-30L26-12L12 0L-8-16L-36 2L-26-32L-54-54L-19-56z', SILVER, 5, () =>
    haze(ctx, 26, -32, 20, 40, '#585078', 0.9),
  );
  glint(ctx, -22, -60, 8, SILVER);
  wire(ctx, 'M52-8L78-62', '#8890b8', 7);
  wire(ctx, 'M78-62L88-82', WOOD, 10);
}
