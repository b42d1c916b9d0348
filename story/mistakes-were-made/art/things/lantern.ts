import { at } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { handwriting, sheet } from '../../../art/things/parts/papers.ts';
import { bead, wire } from '../../../art/things/parts/solids.ts';
import { benchLantern } from '../props/garden-things.ts';
import { VIOLET_INK } from '../props/governors-paper.ts';

/** The lantern, burned down, with a scrap of paper under its foot. */
export default function paint(ctx: Ctx): void {
  at(ctx, -48, 74, { angle: 0.25 }, () =>
    sheet(ctx, 'M-22-10H20v20H-20l4-5-6-4 5-5z', CREAM, () => handwriting(ctx, -14, 2, 26, 1, VIOLET_INK, 8)),
  );
  benchLantern(ctx);
  wire(ctx, 'M54 80l30-12', '#f0d0a0', 3.4);
  bead(ctx, 85, 67, 3.4, '#302030');
}
