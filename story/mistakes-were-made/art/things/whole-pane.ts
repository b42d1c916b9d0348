import { at, fill, glow, slab, stroke } from '#art/brush.ts';
import { AMBER, fade, GOLD, SILVER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { flame } from '../../../art/props/candle.ts';
import { glint, piece, wire } from '../../../art/things/parts/solids.ts';
import { benchLantern } from '../props/garden-things.ts';
import { HOLE } from '../props/glasshouse-clues.ts';

/** The pane as a mending power remembers it: black, with the lantern in it. */
export default function paint(ctx: Ctx): void {
  piece(ctx, slab(-80, -82, 160, 164), '#100c30', 1, () => {
    glow(ctx, -14, 6, 80, AMBER, 0.6);
    at(ctx, -14, 6, { scale: 0.62, alpha: 0.75 }, () => benchLantern(ctx));
    at(ctx, -14, 28, {}, () => flame(ctx));
    fill(ctx, slab(-80, 52, 160, 12, 0), fade('#c89060', 0.6));
    stroke(ctx, 'M26-20L66-70M46-16L70-46', fade(SILVER, 0.3), 6);
    stroke(ctx, HOLE, fade(GOLD, 0.4), 0.8);
  });
  wire(ctx, slab(-80, -82, 160, 164), '#586890', 8);
  glint(ctx, 62, -60, 9);
}
