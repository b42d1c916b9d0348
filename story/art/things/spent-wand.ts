import type { Ctx } from '#art/types.ts';
import { wire } from './parts/solids.ts';

export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-20 70L70-92', '#9a6034', 13);
  wire(ctx, 'M-26 80L2 30', '#6a4428', 20);
}
