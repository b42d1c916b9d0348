import { at, fill, slab, sparkle, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { AMBER, ROSE } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, PAPER, sheet, tag } from '../../../art/things/parts/papers.ts';
import { wire } from '../../../art/things/parts/solids.ts';

/** Invitations that were never delivered. Their tag is whole. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  for (const angle of [0.14, -0.16]) at(ctx, -4, -24, { angle }, () => sheet(ctx, deckle(150, 100), '#e8a8c8'));
  at(ctx, -4, -24, { angle: -0.04 }, () =>
    sheet(ctx, deckle(154, 104), '#fcd4e4', () => {
      stroke(ctx, slab(-71, -46, 142, 92, 8), ROSE, 1.4);
      for (const x of [-62, 62]) fill(ctx, sparkle(x, -37, 6), AMBER);
      write(ctx, writing.card, HANDS.noll, { x: -60, y: -36, width: 120, height: 74 });
    }),
  );
  wire(ctx, 'M-66 24Q-72 62-20 62', PAPER, 1.4);
  tag(ctx, -20, 62, 0.06, 1.15);
}
