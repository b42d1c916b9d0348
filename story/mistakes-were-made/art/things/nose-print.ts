import { arch, at, fill, slab } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';
import { mailBird, nosePrint } from '../props/casting-clues.ts';

/** A pane with a patch of breath and a nose print, and the mail going by beyond it. */
export default function paint(ctx: Ctx): void {
  const pane = arch(0, 82, 136, 170);
  piece(ctx, pane, '#4888d0', 1, () => {
    fill(ctx, 'M-70 90V10q30-24 60-6t80-14V90z', '#285868');
    at(ctx, 6, -38, {}, () => mailBird(ctx, false));
    at(ctx, 0, 38, {}, () => nosePrint(ctx));
  });
  wire(ctx, pane, '#9890b8', 8);
  piece(ctx, slab(-82, 78, 164, 13, 4), '#8878b0', 3);
}
