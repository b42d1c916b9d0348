import type { Ctx } from '#art/types.ts';
import { piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-20 86V-94', WOOD, 8);
  piece(ctx, 'M-16-92Q40-84 92-56Q40-34-16-20z', '#48c8a0', 5);
}
