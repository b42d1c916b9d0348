import { at, fill, oval, repeat, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, GOLD } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, sheet } from '../../../art/things/parts/papers.ts';
import { bead, glint, PEWTER } from '../../../art/things/parts/solids.ts';

/** The same exam, drawn hundreds of times. The top copy is wet. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  repeat(6, (copy) =>
    at(ctx, 0, 0, { angle: (copy % 2 ? 1 : -1) * (0.2 - copy * 0.03) }, () =>
      sheet(ctx, deckle(132, 152), copy < 3 ? '#c8a060' : '#e8d0a4'),
    ),
  );
  sheet(ctx, deckle(136, 156), CREAM, () => {
    fill(ctx, oval(0, -22, 46), '#2c3490');
    stroke(ctx, 'M-32-16L-18-38 0-28 16-44 32-26 20-4 0-28', GOLD, 1);
    for (const [x, y] of [
      [-32, -16],
      [-18, -38],
      [0, -28],
      [16, -44],
      [32, -26],
      [20, -4],
    ] as const)
      glint(ctx, x, y, 4.5);
    fill(ctx, 'M38 2v20a3 3 0 0 0 6 0V-8z', '#2c3490');
    write(ctx, writing.foot, HANDS.script, { x: -62, y: 30, width: 124, height: 42 });
  });
  bead(ctx, 0, -72, 5, PEWTER);
}
