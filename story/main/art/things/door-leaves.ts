import { at, stroke } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { deckle, PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { piece } from '../../../art/things/parts/solids.ts';

/** Three scraps in three hands, peeled from the black edge of the Door. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  piece(ctx, deckle(176, 182, 2), '#241a4c', 3, () =>
    stroke(ctx, 'M-80-95V95M-72-95V95M74-95V95M81-95V95', '#54448c', 1),
  );
  for (const [text, hand, y, angle] of [
    [writing.first, HANDS.plain, -56, -0.07],
    [writing.second, HANDS.script, 0, 0.05],
    [writing.third, HANDS.noll, 56, -0.04],
  ] as const)
    at(ctx, 0, y, { angle }, () =>
      sheet(ctx, deckle(158, 50, 1.8), PAPER, () => write(ctx, text, hand, { x: -70, y: -20, width: 140, height: 40 })),
    );
}
