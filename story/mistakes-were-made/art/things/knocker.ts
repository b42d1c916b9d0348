import type { Ctx, Magic, Writing } from '#art/types.ts';
import { knocker } from '../props/staff-china.ts';

/** The face on the staff room door. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  knocker(ctx, writing.plate);
}
