import { at, oval, repeat, stroke, TURN } from '#art/brush.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { orderLabel } from '../props/order-label.ts';

/** The carter's label, dated after the term began. His token, a little wheel, hangs behind it. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  at(ctx, 30, -52, {}, () => {
    repeat(4, (spoke) => at(ctx, 0, 0, { angle: (spoke * TURN) / 8 }, () => stroke(ctx, 'M-38 0H38', '#b07858', 4)));
    wire(ctx, oval(0, 0, 38), '#b07858', 8);
  });
  at(ctx, 0, 26, {}, () => orderLabel(ctx, '#f0b0a0', writing));
}
