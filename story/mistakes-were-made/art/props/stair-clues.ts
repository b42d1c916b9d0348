import { at, oval, repeat, stroke } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { BRASS, bead, piece, wire } from '../../../art/things/parts/solids.ts';

const SOUP = '#7cd038';

/** A chalk arrow 170 long that points left, with candle wax set over its point if `isWaxed`. */
export function chalkArrow(ctx: Ctx, isWaxed: boolean): void {
  const random = seeded('chalk');
  repeat(7, () =>
    at(ctx, random.between(-3.5, 3.5), random.between(-3.5, 3.5), {}, () =>
      stroke(ctx, 'M82 2Q0-3-76 0M-22-42L-78 0-22 42', fade('#ffffff', 0.42), random.between(2, 6)),
    ),
  );
  if (!isWaxed) return;
  const wax =
    'M-72-84h50q2 20-2 30q-4 8-8 0v-10q-4-8-7 0q-5 10-6 30V50q5 16-6 16t-6-16V-40q-3-12-7-4v10q0 10-5 10t-4-10z';
  piece(ctx, wax, '#f4c868', 3);
}

/** Four brass screws on their points, 170 wide, with soup running from their slots. */
export function drippingScrews(ctx: Ctx): void {
  repeat(4, (index) =>
    at(ctx, index * 44 - 66, 0, {}, () => {
      piece(ctx, oval(0, 46, 21, 6), SOUP, 2);
      piece(ctx, 'M-7-34V30L0 46 7 30V-34z', BRASS, 4);
      repeat(7, (turn) => wire(ctx, `M-8 ${turn * 7 - 12}l16-4`, BRASS, 2.4));
      piece(ctx, 'M-18-42L-7-30H7L18-42z', '#c08038', 2);
      piece(ctx, oval(0, -44, 18, 8), BRASS, 2);
      stroke(ctx, 'M-14-47L15-41', '#30401c', 4);
      wire(ctx, `M-10-46L14-41q4 4 3 ${16 + (index % 2) * 14}`, SOUP, 3.4);
      bead(ctx, 17, -22 + (index % 2) * 14, 3.8, SOUP);
      bead(ctx, 16, 14 + (index % 3) * 8, 3, SOUP);
    }),
  );
}
