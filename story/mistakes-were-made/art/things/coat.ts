import { at, slab, stroke } from '#art/brush.ts';
import { AMBER, fade, INK } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { DARK_INK, print, sheet } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece, wire } from '../../../art/things/parts/solids.ts';

/** The tuner's overcoat, with a card in its breast pocket. */
export default function paint(ctx: Ctx): void {
  wire(ctx, 'M0-80v-8q8-8 10 0', BRASS, 3);
  piece(
    ctx,
    'M0-80Q-30-78-48-58Q-68-10-66 48l16 2-4 38Q0 96 54 88l-4-38 16-2Q68-10 48-58Q30-78 0-80z',
    '#946038',
    9,
    () => stroke(ctx, 'M-50 50l4-84M50 50l-4-84M2-20V92', fade(INK, 0.45), 1.6),
  );
  piece(ctx, 'M-18-76L-30-52 2-18-8-56zM18-76L28-56 2-18 8-56z', '#b07c4c', 2);
  at(ctx, 26, -30, { angle: 0.15 }, () =>
    sheet(ctx, slab(-11, -13, 22, 24, 1), '#ffffff', () => print(ctx, -8, -8, 16, 2, DARK_INK, 5)),
  );
  piece(ctx, slab(13, -26, 28, 18), '#845430', 2);
  for (const x of [-34, -24]) bead(ctx, x, 32, 6, AMBER);
  piece(ctx, slab(-44, 33, 30, 26), '#845430', 2);
  piece(ctx, 'M12 32q16 8 32 0q8 32-16 34T12 32z', '#b88454', 5);
  for (const y of [-4, 20, 44]) bead(ctx, 4, y, 3.4);
}
