import { stroke } from '#art/brush.ts';
import { fade, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, PEWTER, piece, wire } from '../../../art/things/parts/solids.ts';
import { CRAYON } from '../props/kettle-clues.ts';

/** The tuner's bag. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M-44-10V-46m-9-38v28q9 20 18 0v-28', PEWTER, 5);
  wire(ctx, 'M22-10L42-74H62', PEWTER, 6);
  piece(ctx, 'M-14-10V-52l6-14 6 14V-10z', CRAYON, 3);
  piece(ctx, 'M-70 78Q-88 30-68-6l-10-20H78L68-6Q88 30 70 78z', '#985434', 12, () =>
    stroke(ctx, 'M-66 68H66M-56-4Q-70 34-58 76M56-4Q70 34 58 76', fade(GOLD, 0.45), 1.2),
  );
  wire(ctx, 'M-70-8H70M-26 4q26 44 52 0', BRASS, 5);
  piece(ctx, 'M44-28q18 2 16 50l-11 2q2-36-14-50z', '#d82040');
}
