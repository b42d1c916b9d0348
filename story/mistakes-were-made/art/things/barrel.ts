import type { Ctx } from '#art/types.ts';
import { rainBarrel } from '../props/garden-things.ts';

/** The rain barrel, whose ice is whole. */
export default function paint(ctx: Ctx): void {
  rainBarrel(ctx);
}
