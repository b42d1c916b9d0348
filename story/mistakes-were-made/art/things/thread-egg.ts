import { at, glow } from '#art/brush.ts';
import { SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { glint, wire } from '../../../art/things/parts/solids.ts';
import { deskTop } from '../props/casting-clues.ts';
import { egg, eggCup } from '../props/eggs.ts';

/** Luna's egg in its sling, over its cup. */
export default function paint(ctx: Ctx): void {
  deskTop(ctx);
  at(ctx, 0, 54, { scale: 1.7 }, () => eggCup(ctx, 0, 0));
  glow(ctx, 0, -42, 56, SILVER, 0.3);
  at(ctx, 0, -10, { scale: 1.6 }, () => egg(ctx, 0, 0));
  wire(ctx, 'M0-98V-74q-14 32 0 64M0-74q14 32 0 64M-25-38q25 12 50 0', '#a8b4f0', 2);
  glint(ctx, 0, -84, 7, SILVER);
}
