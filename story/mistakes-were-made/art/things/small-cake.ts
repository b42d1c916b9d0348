import type { Ctx } from '#art/types.ts';
import { seedCake } from '../props/seed-cake.ts';

export default function paint(ctx: Ctx): void {
  seedCake(ctx);
}
