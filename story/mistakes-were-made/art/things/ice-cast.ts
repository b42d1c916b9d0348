import { at, fill, glow, oval, repeat, TURN } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { glint, piece } from '../../../art/things/parts/solids.ts';

/** What a making power pours into the print: the head of a watering can. */
export default function paint(ctx: Ctx): void {
  glow(ctx, 0, 0, 92, '#80d8ff', 0.4);
  at(ctx, 0, 0, { angle: 0.6 }, () => {
    piece(ctx, 'M-12 82V44L-58-26H58L12 44V82z', '#98d8f4', 8);
    piece(ctx, oval(0, -28, 58, 42), '#d8f4ff', 4);
    for (const [count, radius] of [
      [1, 0],
      [6, 20],
      [12, 41],
    ] as const)
      repeat(count, (dot) =>
        fill(
          ctx,
          oval(Math.cos((dot * TURN) / count) * radius, Math.sin((dot * TURN) / count) * radius * 0.72 - 28, 4.4, 3.6),
          '#3868a8',
        ),
      );
  });
  glint(ctx, -46, -46, 11, SILVER);
}
