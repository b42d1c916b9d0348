import type { Ctx } from '#art/types.ts';
import { mintTub } from '../props/garden-things.ts';

/** The tub of mint, half picked. */
export default function paint(ctx: Ctx): void {
  mintTub(ctx);
}
