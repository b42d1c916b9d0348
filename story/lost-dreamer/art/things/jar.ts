import { at, fill, haze, oval, stroke } from '#art/brush.ts';
import { fade, INK, PLUM, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { jar } from '../../../art/things/parts/jar.ts';
import { handwriting, PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { glint, leaf, piece } from '../../../art/things/parts/solids.ts';

/** An empty jar, with the last of the damson in it. */
export default function paint(ctx: Ctx): void {
  at(ctx, -8, 0, { scale: 1.1, angle: -0.05 }, () => {
    jar(ctx, PLUM, () => fill(ctx, 'M-54 54Q-36 70-10 66T54 60V80H-54z', fade('#a03890', 0.7)));
    sheet(ctx, oval(2, 16, 29, 20), PAPER, () => {
      stroke(ctx, oval(2, 16, 25, 16), PLUM, 0.8);
      handwriting(ctx, -15, 19, 42, 1, PLUM, 15);
    });
  });
  leaf(ctx, 60, 54, 30, -0.9);
  piece(ctx, oval(62, 70, 17, 19, 0.3), '#6a44b8', 7, () => haze(ctx, 56, 62, 9, 11, SILVER, 0.7));
  stroke(ctx, 'M62 53q9 14 1 32', fade(INK, 0.35), 1);
  glint(ctx, -56, -22, 9, SILVER);
}
