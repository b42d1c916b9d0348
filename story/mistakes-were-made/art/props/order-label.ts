import { at, fill, oval } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { DARK_INK, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, wire } from '../../../art/things/parts/solids.ts';

/** A tradesman's label on its string. */
export function orderLabel(ctx: Ctx, paper: string, writing: Writing): void {
  wire(ctx, 'M-70 0C-98-20-92-66-60-74C-44-78-40-60-58-56', CREAM, 2);
  at(ctx, 0, 6, { angle: -0.08 }, () => {
    sheet(ctx, 'M-84-18L-58-50H88V50H-58L-84 18z', paper, () =>
      write(ctx, writing.label, HANDS.plain, { x: -54, y: -42, width: 134, height: 84 }),
    );
    fill(ctx, oval(-70, 0, 5), DARK_INK);
    wire(ctx, oval(-70, 0, 6), BRASS, 2.4);
  });
}
