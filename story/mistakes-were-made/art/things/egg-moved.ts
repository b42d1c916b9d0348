import { at, oval } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { wallClock } from '../props/casting-clues.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** The clock, pushed back to the moment when the mail went by. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  at(ctx, 0, -30, { scale: 1.42 }, () => wallClock(ctx, 30));
  lightLine(ctx, magic, oval(0, 9, 17, 14), 1.2);
  lightLine(ctx, magic, 'M-70 10Q-58 42-28 48m-10-9l10 9-12 6');
}
