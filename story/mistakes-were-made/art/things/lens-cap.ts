import type { Ctx, Magic, Writing } from '#art/types.ts';
import { treacleAndCap } from '../props/garden-things.ts';

/** Miss Quarrie's cap, under Dunstan's treacle. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  treacleAndCap(ctx, writing.tin);
}
