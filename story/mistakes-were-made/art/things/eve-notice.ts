import { at, slab } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';
import { bead, piece } from '../../../art/things/parts/solids.ts';

/** The last notice, with the corner of an older one under it. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, slab(-90, -90, 180, 180, 8), '#246850', 4);
  at(ctx, 50, 52, { angle: 0.35 }, () => sheet(ctx, deckle(48, 50, 1.2), '#e8c050'));
  at(ctx, -6, -8, { angle: -0.04 }, () =>
    sheet(ctx, deckle(132, 130, 0.3), '#ffffff', () =>
      write(ctx, writing.notice, HANDS.garrow, { x: -56, y: -44, width: 112, height: 96 }),
    ),
  );
  bead(ctx, -8, -64, 5);
}
