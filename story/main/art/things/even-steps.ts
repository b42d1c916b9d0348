import { at, fill, glow, oval, repeat, stroke } from '#art/brush.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { COLD } from '../../../art/props/hollow-door.ts';
import { piece } from '../../../art/things/parts/solids.ts';

/** The prints are evenly spaced and point at the Door, because Elara walked there. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-58-52H58L88 90H-88z', '#484070', 3, () =>
    repeat(5, (step) =>
      at(ctx, step % 2 ? 15 : -15, 68 - step * 25, {}, () => {
        glow(ctx, 0, 0, 26, GOLD, 0.5);
        fill(ctx, oval(0, -5, 7, 11), CREAM);
        fill(ctx, oval(0, 12, 4.5), CREAM);
      }),
    ),
  );
  piece(ctx, 'M-34-50V-72Q-30-88 0-94Q30-88 34-72V-50z', '#141028', 2);
  stroke(ctx, 'M0-92V-51', COLD, 2.4);
}
