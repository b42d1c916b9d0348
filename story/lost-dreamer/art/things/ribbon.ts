import { at, haze, repeat, stroke } from '#art/brush.ts';
import { CREAM, fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { eatenTag, PAPER } from '../../../art/things/parts/papers.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';

const BLUE = '#4884ec';

/** A hair ribbon, still in its bow, with a pillow feather in the knot. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, -10, { angle: -0.1 }, () => {
    for (const flip of [false, true])
      at(ctx, 0, 0, { flip }, () => {
        piece(ctx, 'M-2 4Q22 40 36 84l12-20 24 4Q48 24 12-4z', '#3468d0', 5, () =>
          stroke(ctx, 'M10 10Q34 40 46 62', fade(CREAM, 0.3), 3),
        );
        piece(ctx, 'M4-10C30-56 92-62 88-16C86 30 34 26 4 10z', BLUE, 7, () => {
          haze(ctx, 56, -30, 34, 16, CREAM, 0.55);
          stroke(ctx, 'M10-4Q30-22 52-24M10 4Q30 10 48 6', fade('#182c88', 0.5), 2.4);
        });
        piece(ctx, 'M12 2Q56-16 80 0Q58 22 12 6z', '#203c98', -2);
      });
    at(ctx, 2, -10, { angle: 0.3 }, () => {
      piece(ctx, 'M0 0C-22-20-16-56 12-72C22-46 22-18 0 0z', '#ffffff', 3, () =>
        repeat(10, (barb) =>
          stroke(ctx, `M-18 ${-barb * 6 - 22}L${barb * 0.6} ${-barb * 6 - 8}l20-10`, '#b8b0d8', 0.6),
        ),
      );
      stroke(ctx, 'M0 8Q-2-34 11-68M-2-6q-10 0-16-8M2-6q10 2 16-6', '#e0d8f0', 1.3);
    });
    piece(ctx, 'M-13-14Q0-20 13-14Q18 0 13 15Q0 20-13 15Q-18 0-13-14z', '#5c98f8', 5);
  });
  eatenTag(ctx, -4, 46, 1.35);
  wire(ctx, 'M0 6Q-12 26-4 46', PAPER, 1.4);
}
