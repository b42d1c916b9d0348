import { at, fill } from '#art/brush.ts';
import { GOLD, LAVENDER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { chalk, WHITE_CHALK } from '../props/chalk.ts';
import { paintChalkBoy, paintCollar } from '../props/memory-clues.ts';
import { onSlate } from '../props/slate.ts';

/** The boy as Wren drew him: hands in his pockets, mouth at the keyhole. */
export default function paint(ctx: Ctx): void {
  onSlate(ctx, '#b07850', 116, 168, (random) => {
    chalk(ctx, random, 'M30-84V84', LAVENDER, 2);
    fill(ctx, 'M41-56a5 5 0 1 1 5 0l3 12H38z', GOLD);
    at(ctx, -2, -38, { scale: 0.4 }, () => {
      paintChalkBoy(ctx, random);
      paintCollar(ctx, random);
    });
    chalk(ctx, random, 'M23-52q4-3 7-6M23-48h9M23-44q4 3 7 6', WHITE_CHALK, 1);
  });
}
