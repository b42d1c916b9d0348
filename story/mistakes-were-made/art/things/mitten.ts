import { at, fill, oval, repeat, slab, stroke } from '#art/brush.ts';
import { fade, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { GREEN_INK } from '../../../art/things/parts/papers.ts';
import { piece, wire } from '../../../art/things/parts/solids.ts';
import { splitLine } from '../props/marking-clues.ts';

/** A very small mitten, half darned, on which the ruling pen was wiped. */
export default function paint(ctx: Ctx): void {
  at(ctx, 4, 0, { angle: 0.2 }, () => {
    piece(ctx, 'M-34 52Q-44 36-68 10C-84-14-56-26-38-2C-56-108 62-108 48-10Q46 30 38 52z', '#ffd030', 10, () => {
      repeat(12, (row) => stroke(ctx, `M-84 ${row * 11 - 80}${'l4 5 4-5'.repeat(18)}`, fade('#a86810', 0.35), 1));
      fill(ctx, oval(-58, 0, 11, 13), '#382028');
      stroke(ctx, 'M-70-9h24M-70-4h24M-70 1h24M-64-14v18M-58-14v18', GREEN_INK, 2.4);
      splitLine(ctx, 'M-20 18Q4-8 28-48', GREEN_INK, '#ffd030', 15);
    });
    piece(ctx, slab(-38, 48, 80, 34, 7), '#f0b020', 4, () =>
      repeat(9, (rib) => stroke(ctx, `M${rib * 9 - 34} 48v34`, fade('#885008', 0.45), 2)),
    );
    wire(ctx, 'M-52-4C-56-40-70-30-84-52', GREEN_INK, 2);
    wire(ctx, 'M-86-56L-62-12', SILVER, 2.6);
  });
}
