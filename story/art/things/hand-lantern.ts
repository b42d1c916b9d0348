import { glow, oval } from '#art/brush.ts';
import { GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, piece, wire } from './parts/solids.ts';

export default function paint(ctx: Ctx): void {
  wire(ctx, oval(0, -76, 18), BRASS, 6);
  piece(ctx, 'M-42-34H42L34 54H-34z', GOLD, 2, () => glow(ctx, 0, 14, 46, '#ffffff', 1));
  wire(ctx, 'M-42-34L-34 54M42-34L34 54M-14-34L-12 54M14-34L12 54', '#6a3c34', 5);
  piece(ctx, 'M-52-30L-12-62H12L52-30zM-42 52H42V66H-42z', '#6a3c34', 3);
}
