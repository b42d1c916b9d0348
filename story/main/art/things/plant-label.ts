import { at, glow, repeat, stroke, TURN } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { CREAM, GOLD, LAVENDER, PLUM, SILVER } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { RED_INK, sheet } from '../../../art/things/parts/papers.ts';
import { bead, leaf, piece, wire } from '../../../art/things/parts/solids.ts';

/** A label tied in a hurry to a night-flowering vine. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  wire(ctx, 'M-62 86C-90 30-20 10-40-34S20-76 70-70', '#3f9a80', 5);
  wire(ctx, 'M70-70c22 2 16 24 4 18s2-12 4-6M-66 46c-26-4-22-28-10-22', '#6cc49a', 1.8);
  for (const [x, y, size, angle] of [
    [-68, 64, 42, 0.2],
    [-52, 20, 36, 3.7],
    [24, -70, 38, 0.6],
    [-2, -68, 26, -0.7],
  ] as const)
    leaf(ctx, x, y, size, angle);
  glow(ctx, -48, -50, 46, SILVER, 0.5);
  repeat(5, (petal) =>
    at(ctx, -48, -50, { angle: (petal * TURN) / 5 }, () =>
      piece(ctx, 'M0 0C-24-14-14-28 0-34C14-28 24-14 0 0z', '#ece4ff', 3, () =>
        stroke(ctx, 'M0 0V-26M0 0l-6-20M0 0l6-20', LAVENDER, 0.7),
      ),
    ),
  );
  repeat(6, (stamen) => bead(ctx, -48 + Math.cos(stamen) * 4.5, -50 + Math.sin(stamen) * 4.5, 2.4, GOLD));
  at(ctx, -6, 4, { angle: 0.1 }, () =>
    sheet(ctx, 'M-10-4H96V78H-26V14z', '#2c3490', () =>
      write(ctx, writing.label, HANDS.elara, { x: -18, y: 6, width: 108, height: 68 }, { color: SILVER }),
    ),
  );
  wire(ctx, 'M-6 4Q-20 2-38-8q-4 5 4 5Q-18-6-6 4', RED_INK, 1.8);
  at(ctx, 62, -14, { angle: 0.4 }, () => {
    piece(ctx, 'M0 0Q26-22 24-2L12 4Q20 22 0 9Q-20 22-12 4L-24-2Q-26-22 0 0z', '#f0c0e0', 2);
    for (const x of [-15, 15]) bead(ctx, x, -4, 2.6, PLUM);
    wire(ctx, 'M0-3V11', PLUM, 3.4);
    stroke(ctx, 'M-6-12Q-1-10 0-3Q1-10 6-12', CREAM, 0.8);
  });
}
