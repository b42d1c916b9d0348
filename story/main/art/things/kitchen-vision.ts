import { slab, stroke, within } from '#art/brush.ts';
import { fade } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { paintKitchen } from '../props/kitchen.ts';

/** The kitchen as the Door shows it, in a black frame with a cold edge. */
export default function paint(ctx: Ctx): void {
  const opening = slab(-84, -66, 168, 132, 10);
  piece(ctx, 'M-95 80V-66Q-60-92 0-96Q60-92 95-66V80z', '#1c1440', 3);
  within(ctx, opening, () => paintKitchen(ctx, false));
  for (const width of [2, 6, 11]) stroke(ctx, opening, fade('#a9dcff', 0.3), width);
}
