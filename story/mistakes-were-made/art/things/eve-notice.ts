import { slab } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { lastNotice } from '../props/notices.ts';

/** The last notice, on its baize. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, slab(-90, -90, 180, 180, 8), '#246850', 4);
  lastNotice(ctx, writing.notice);
}
