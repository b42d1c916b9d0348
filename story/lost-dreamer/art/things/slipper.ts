import { at, haze, oval, repeat, stroke, TURN } from '#art/brush.ts';
import { CREAM, GOLD, SILVER } from '#art/palette.ts';
import { seeded } from '#art/random.ts';
import type { Ctx } from '#art/types.ts';
import { eatenTag, handwriting, PAPER, RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { glint, piece, wire } from '../../../art/things/parts/solids.ts';

/** One red slipper, with silver thread in its sole and half its tag eaten. */
export default function paint(ctx: Ctx): void {
  at(ctx, 0, 8, { angle: 0.12 }, () => {
    piece(ctx, 'M-82 22Q-86 42-60 42Q-20 38 20 44Q84 48 88 26z', '#d8a878', 3);
    piece(ctx, 'M-78-20Q-40-36 16-18L10 14-70 10z', '#f8dcc8', 1, () => haze(ctx, -24, 0, 56, 24, '#701838', 0.9));
    sheet(ctx, 'M-60-22l28-2 1 11-28 2z', CREAM, () => handwriting(ctx, -57, -15, 25, 1, RED_INK, 8));
    piece(
      ctx,
      'M-78-20Q-58 2-24-2Q-2-4 12-22C44-18 90 0 88 24Q84 40 20 36Q-20 30-60 34Q-94 34-78-20z',
      '#dc3448',
      9,
      () => {
        haze(ctx, 44, 2, 30, 13, '#ff9a8a', 0.6);
        ctx.setLineDash([2.5, 3.5]);
        stroke(ctx, 'M-82 20Q-70 30-50 27Q-20 24 20 30T86 20M-14 0Q-6 12-10 26', GOLD, 0.9);
      },
    );
    wire(ctx, 'M-78-20Q-58 2-24-2Q-2-4 12-22', CREAM, 6);
    const random = seeded('pompom');
    piece(ctx, oval(36, -20, 14), '#f0d8d8', 5);
    repeat(70, () =>
      at(ctx, 36, -20, { angle: random() * TURN }, () =>
        stroke(ctx, `M${random.between(3, 13)} 0h4`, random.pick([CREAM, '#e8c0cc']), 1.4),
      ),
    );
  });
  wire(ctx, 'M8 52q14 3 26 2c16 0 20 22 6 22s-8-20 8-18q20 4 18 16t14 8', SILVER, 2.2);
  glint(ctx, 46, 72, 7, SILVER);
  eatenTag(ctx, -68, 56, 0.35);
  wire(ctx, 'M-72-18Q-100 20-68 56', PAPER, 1.4);
}
