import { at, oval, repeat, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { fade, INK } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, PAPER, RED_INK, sheet } from '../../../art/things/parts/papers.ts';

/** The kettle's page of the notebook, crossed out once, with the Door's wet writing under it. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 0, 0, { angle: -0.04 }, () =>
    sheet(ctx, deckle(160, 184), PAPER, () => {
      repeat(12, (line) => stroke(ctx, `M-80 ${line * 14 - 70}h160`, fade('#6a84d8', 0.3), 0.5));
      write(ctx, '88', HANDS.octavio, { x: -72, y: -84, width: 34, height: 30 });
      stroke(ctx, 'M-14-30q-4-36 24-36t24 36zM32-44l18-16 3 4-19 22M-6-60q16-34 32 0', HANDS.octavio.color, 1.6);
      stroke(ctx, oval(10, -68, 3), HANDS.octavio.color, 1.4);
      stroke(ctx, 'M2-30L10-68L18-30M10-68l-8-6M10-68l9-5', RED_INK, 1.1);
      stroke(ctx, 'M-72-46L70-54', HANDS.octavio.color, 1.2);
      write(ctx, writing.promise, HANDS.daubed, { x: -70, y: -20, width: 140, height: 90 }, { color: INK });
      stroke(ctx, 'M-38 68v10M-4 68v18M34 68v7', INK, 2);
    }),
  );
}
