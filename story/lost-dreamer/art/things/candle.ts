import { at, glow, oval } from '#art/brush.ts';
import { AMBER, CREAM, GOLD } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { saucer, stub } from '../../../art/things/parts/crockery.ts';
import { BRASS, piece, wire } from '../../../art/things/parts/solids.ts';

/** A candle end in its holder, too small to frighten anything. */
export default function paint(ctx: Ctx): void {
  glow(ctx, -6, -24, 74, AMBER, 0.4);
  wire(ctx, oval(62, 43, 18, 16), BRASS, 6);
  saucer(ctx, -6, 62, 72, 20, BRASS);
  piece(ctx, 'M-42 34Q-38 50-24 52L-28 62Q-6 70 16 62L12 52Q26 50 30 34z', BRASS, 6);
  piece(ctx, oval(-6, 34, 42, 10), GOLD, 3);
  at(ctx, -6, 30, { scale: 1.65 }, () => stub(ctx, 24));
  piece(ctx, 'M-42 32q8-4 14 4q2 6-3 8v12q-3 5-6 0V44q-8-3-5-12z', CREAM, 2);
  piece(ctx, oval(-44, 64, 10, 3.5), CREAM);
}
