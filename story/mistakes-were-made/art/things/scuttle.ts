import type { Ctx, Magic, Writing } from '#art/types.ts';
import { scuttle } from '../props/staff-china.ts';

/** The coal scuttle, which was locked up on Monday night. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  scuttle(ctx, writing);
}
