import { at, fill, glow } from '#art/brush.ts';
import { AMBER, fade, INK } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { flame } from '../../../art/props/candle.ts';
import { wire } from '../../../art/things/parts/solids.ts';
import { hourCandle } from '../props/belfry-clues.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** The hour candle, tipping off its rung as a foot goes by. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  wire(ctx, 'M-66 88L-56-88M66 88L56-88M-64 58H64M-58-52H58', '#b87858', 10);
  fill(ctx, 'M16-78h26V28q10 8 8 24H-8q-2-14 24-22z', fade(INK, 0.85));
  lightLine(ctx, magic, 'M16-78V30Q-10 38-8 52H50q2-16-8-24V-78', 1);
  at(ctx, -18, 52, { angle: -0.36, scale: 0.88 }, () => {
    hourCandle(ctx);
    glow(ctx, 0, -126, 36, AMBER, 0.6);
    at(ctx, 2, -110, {}, () => flame(ctx));
  });
}
