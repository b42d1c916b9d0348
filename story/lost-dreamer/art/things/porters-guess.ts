import { at, haze, oval, repeat, slab, stroke, TURN } from '#art/brush.ts';
import { CREAM, fade, GOLD, INK, NAVY } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece, WOOD, wire } from '../../../art/things/parts/solids.ts';

/** The porter's easy chair, under a clock at seven. */
export default function paint(ctx: Ctx): void {
  for (const x of [-40, 40]) wire(ctx, `M${x} 68l${x / 8} 17`, WOOD, 8);
  piece(ctx, 'M-44 40L-54-14Q-60-38-40-38Q0-60 40-38Q60-38 54-14L44 40z', '#2f8474', 8, () => {
    stroke(ctx, 'M-40-36L36 36M40-36L-36 36M0-48L-46 0-10 36M0-48L46 0 10 36', fade(INK, 0.22), 1);
    haze(ctx, 0, 10, 34, 34, INK, 0.4);
  });
  for (const [x, y] of [
    [0, -2],
    [-22, -22],
    [22, -22],
    [-24, 20],
    [24, 20],
  ] as const)
    bead(ctx, x, y, 2.2);
  piece(ctx, slab(-52, 48, 104, 24, 7), '#256c64', 4);
  piece(ctx, 'M-42 34Q0 42 42 34Q50 56 36 56H-36Q-50 56-42 34z', '#48a48c', 5);
  for (const flip of [false, true])
    at(ctx, 0, 0, { flip }, () => piece(ctx, 'M40 70V28C34 6 74 4 70 26Q68 34 60 36L57 70z', '#3a947e', 4));
  repeat(11, (stud) => bead(ctx, stud * 10 - 50, 66, 1.6));
  piece(ctx, 'M-70 14Q-56 2-38 14Q-34 40-40 62L-74 58Q-68 36-70 14z', '#c4485a', 4, () =>
    stroke(ctx, 'M-62 4V64M-48 4V64M-76 24H-30M-76 38H-30M-76 52H-30', fade(GOLD, 0.55), 2),
  );
  at(ctx, 50, -56, {}, () => {
    piece(ctx, oval(0, 0, 35), BRASS, 4);
    piece(ctx, oval(0, 0, 28), CREAM, 2);
    repeat(12, (hour) =>
      at(ctx, 0, 0, { angle: (hour * TURN) / 12 }, () => stroke(ctx, 'M0-21v-4', DARK_INK, hour % 3 ? 0.9 : 2)),
    );
    stroke(ctx, 'M0-19V0L-7.5 13', NAVY, 2.8);
    bead(ctx, 0, 0, 3);
  });
}
