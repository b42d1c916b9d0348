import { oval } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { bead, CHINA, PEWTER, piece } from './parts/solids.ts';

export default function paint(ctx: Ctx): void {
  piece(ctx, oval(0, 52, 96, 16), CHINA, 3);
  bead(ctx, 0, -36, 12);
  piece(ctx, 'M-76 48C-76-52 76-52 76 48Q0 62-76 48z', PEWTER, 9);
}
