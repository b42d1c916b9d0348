import { at } from '#art/brush.ts';
import { LAVENDER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { chalk } from '../props/chalk.ts';
import { paintHeelMarks } from '../props/memory-clues.ts';
import { onSlate } from '../props/slate.ts';

/** Two heel scrapes that end in big square boots. */
export default function paint(ctx: Ctx): void {
  onSlate(ctx, '#3a947e', 170, 122, (random) => {
    chalk(ctx, random, 'M-85-34L-50-61M-85-20L-34-61', LAVENDER, 2);
    at(ctx, -4, 8, { scale: 0.78, scaleY: 1.2 }, () => paintHeelMarks(ctx));
  });
}
