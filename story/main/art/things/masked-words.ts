import { at, fill, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, fade, INK, PLUM } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { paintMask } from '../../../art/props/hooded.ts';
import { bead, PEWTER, piece } from '../../../art/things/parts/solids.ts';

/** The pale mask in its hood, and three smooth words from no mouth. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, 'M-14-90C30-82 54-30 48 22Q62 52 56 74Q-14 98-84 74Q-86 48-72 22C-80-30-54-78-14-90z', '#4a2c90', 10, () =>
    stroke(ctx, 'M-72 22Q-50 66-12 68T48 22M-60 58l-6 22M30 60l6 22', fade(INK, 0.4), 2),
  );
  fill(ctx, 'M-14-72C24-60 44 10 22 42Q-12 72-48 42C-68 10-50-60-14-72z', '#0d0724');
  at(ctx, -13, -3, { scale: 1.5, angle: 0.06 }, () => paintMask(ctx));
  bead(ctx, -12, 68, 7, PEWTER);
  piece(ctx, 'M4 36Q26 34 34 20Q56 8 92 18L85 29 93 42Q58 30 42 42Q24 48 4 36z', CREAM, 2);
  write(ctx, writing.words, HANDS.script, { x: 35, y: 17, width: 50, height: 17 }, { color: PLUM });
}
