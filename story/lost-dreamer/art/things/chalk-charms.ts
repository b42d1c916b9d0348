import { at, fill, oval, repeat, sparkle, stroke } from '#art/brush.ts';
import { LAVENDER, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { chalk } from '../props/chalk.ts';
import { onSlate } from '../props/slate.ts';

/** Nine charms in a straight row, in order of size. */
export default function paint(ctx: Ctx): void {
  onSlate(ctx, '#6a84d8', 170, 84, (random) => {
    chalk(ctx, random, 'M-84 14H84M-84 24H84', LAVENDER, 2);
    repeat(9, (charm, share) =>
      at(ctx, charm * 11 + charm ** 2 * 0.9 - 76, 12, { scale: 0.5 + share * 0.7 }, () => {
        fill(
          ctx,
          [sparkle(0, -9, 10), 'M2-18a9 9 0 1 0 7 14A8 8 0 0 1 2-18z', 'M0-18q6 1 6 12l3 5H-9l3-5q0-11 6-12z'][
            charm % 3
          ] ?? '',
          SILVER,
        );
        stroke(ctx, oval(0, -20.5, 2.4), SILVER, 1);
      }),
    );
    repeat(8, (snippet) =>
      stroke(ctx, `M${snippet * 20 - 78} ${random.between(30, 37)}c10 2 12-7 6-6s0 8 9 5`, SILVER, 0.9),
    );
  });
}
