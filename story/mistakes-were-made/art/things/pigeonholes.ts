import type { Ctx, Magic, Writing } from '#art/types.ts';
import { pigeonholes } from '../props/staff-china.ts';

/** The teachers' pigeonholes, each with a saucer. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  pigeonholes(ctx, writing);
}
