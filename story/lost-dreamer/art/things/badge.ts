import { at, fill, oval, stroke } from '#art/brush.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { eatenTag, PAPER } from '../../../art/things/parts/papers.ts';
import { bead, glint, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';

const SHIELD = 'M0-74Q26-58 58-62Q54-30 58-6Q58 50 0 78Q-58 50-58-6Q-54-30-58-62Q-26-58 0-74z';

/** A monitor's tin shield, stamped with a key, with custard on it. */
export default function paint(ctx: Ctx): void {
  at(ctx, -18, -8, { angle: -0.14 }, () => {
    wire(ctx, 'M-70-34H66q10-2 6-10', '#8890b8', 3);
    piece(ctx, SHIELD, PEWTER, 6);
    at(ctx, 0, 0, { scale: 0.82 }, () => piece(ctx, SHIELD, '#7880b8', -3));
    wire(ctx, 'M0-42c22 0 22 30 0 30s-22-30 0-30M0-12V44M-6-3H6M0 24h15M0 38h17', '#e4e8ff', 6.5);
    for (const x of [-51, 51]) bead(ctx, x, -54, 2.6, PEWTER);
    const custard =
      'M18-46q8-16 22-9q18-2 16 14q4 12-4 18v20a5 5 0 0 1-10 0v-14q-6-2-8 6a4 4 0 0 1-8-1q0-10-6-14q-10-8-2-20z';
    piece(ctx, custard, '#ffd440', 4);
    stroke(ctx, 'M25-44q4-7 11-6', fade(CREAM, 0.9), 2.6);
    fill(ctx, oval(45, -5, 1.2, 2.4), CREAM);
  });
  glint(ctx, -70, -56, 9, PEWTER);
  eatenTag(ctx, 48, 50, 0.5);
  wire(ctx, 'M44-52Q84-10 48 50', PAPER, 1.4);
}
