import { fill, oval, radial, within } from '#art/brush.ts';
import { write } from '#art/lettering.ts';
import { INK } from '#art/palette.ts';
import type { Ctx, Magic, Writing } from '#art/types.ts';
import { HANDS } from '../../../art/hands.ts';
import { bead, plank, wire } from '../../../art/things/parts/solids.ts';

/** What Dunstan wanted the plank for. */
export default function paint(ctx: Ctx, _magic: Magic, writing: Writing): void {
  plank(ctx, 'M-60 88V-26L0-78l60 52V88z', '#e0b880');
  within(ctx, 'M-60 88V-26L0-78l60 52V88z', () =>
    fill(ctx, 'M-62 90V30l20 8 14-10 18 14 20-8 22 10 30-12V90z', '#206848'),
  );
  wire(ctx, 'M-80-14L0-84l80 70', '#206848', 13);
  fill(ctx, oval(0, 14, 25), radial(ctx, 0, 20, 28, INK, '#382028'));
  wire(ctx, oval(0, 14, 25), '#c89860', 3);
  wire(ctx, 'M-22 58H22', '#c89860', 7);
  write(ctx, writing.sign, HANDS.plain, { x: -36, y: -46, width: 72, height: 32 });
  for (const x of [-50, 50]) for (const y of [-12, 78]) bead(ctx, x, y, 3.6, '#686880');
}
