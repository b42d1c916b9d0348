import { at, slab } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { PAPER, sheet } from '../../../art/things/parts/papers.ts';
import { plank } from '../../../art/things/parts/solids.ts';
import { bootSole } from '../props/garden-things.ts';

/** Three soles, of which one has both zigzags and a horseshoe. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  plank(ctx, slab(-95, -84, 190, 168, 6), '#a88060');
  for (const [x, tread, hasHorseshoe, name] of [
    [-62, 'zigzags', false, writing.first],
    [0, 'zigzags', true, writing.second],
    [62, 'bars', true, writing.third],
  ] as const)
    at(ctx, x, -14, {}, () => {
      bootSole(ctx, tread, hasHorseshoe, '#382430', '#e0c8a0');
      sheet(ctx, slab(-28, 64, 56, 24), PAPER, () =>
        write(ctx, name, HANDS.plain, { x: -26, y: 65, width: 52, height: 22 }),
      );
    });
}
