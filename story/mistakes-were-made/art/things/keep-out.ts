import { at, stroke } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { keepOutNotice, wallPatch, waxRun } from '../props/stair-clues.ts';

/** Garrow's notice, pinned over the wax. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  wallPatch(ctx);
  waxRun(ctx, 0, -90, 86, 18);
  stroke(ctx, 'M0-52l-4-8 5-6M0-52l7-7', '#986028', 1.2);
  at(ctx, 0, 0, { scale: 1.1 }, () => keepOutNotice(ctx, writing.notice));
}
