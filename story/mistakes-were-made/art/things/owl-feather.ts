import { at, stroke } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { FROST, owlFeather } from '../props/garden-things.ts';

/** An owl's feather on the gutter. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-92 20H92V44Q92 62 70 62H-70Q-92 62-92 44z', '#586488', 8);
  piece(ctx, 'M-92 12H92V28q-12 10-22 2l-5 16-5-16q-40 8-70 0l-4 20-6-20q-40 8-72-2z', FROST, 2);
  stroke(ctx, 'M46 15l-5 10M52 15v11M58 15l5 10M70 15l-4 10M76 15v11M82 15l4 10', '#485878', 1.8);
  at(ctx, -4, -26, { angle: -0.3 }, () => owlFeather(ctx));
}
