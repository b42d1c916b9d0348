import { at, slab, stroke } from '#art/brush.ts';
import { CREAM } from '#art/palette.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { DARK_INK } from '../../../art/things/parts/papers.ts';
import { BRASS, bead, piece } from '../../../art/things/parts/solids.ts';
import { numeral } from '../props/numerals.ts';
import { dusk, lightLine } from '../props/power-light.ts';
import { chalkArrow, keepOutNotice, ropeOnHook, WAX, warningCard } from '../props/stair-clues.ts';

/** The candle, with its wax coming back to it. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  piece(ctx, slab(-16, -84, 32, 54, 4), WAX, 5, () => {
    stroke(ctx, 'M-16-38H16', '#986028', 2);
    numeral(ctx, 12, 12, -44, 15, DARK_INK);
  });
  piece(ctx, 'M-40-32H40Q30-20 0-20T-40-32z', BRASS, 3);
  stroke(ctx, 'M0-84q-1-7 4-11', CREAM, 2.4);
  const rise = (x: number, y: number): void => {
    lightLine(ctx, magic, `M${x} ${y}Q${x} -8 ${x / 3} -16`, 1);
    bead(ctx, x, y, 7, WAX);
  };
  rise(-58, 6);
  rise(58, 4);
  rise(34, 58);
  at(ctx, -60, 20, { scale: 0.38 }, () => warningCard(ctx));
  at(ctx, 62, 20, { scale: 0.36 }, () => keepOutNotice(ctx));
  at(ctx, 46, 56, { scale: 0.4 }, () => ropeOnHook(ctx));
  at(ctx, -36, 64, { scale: 0.4 }, () => chalkArrow(ctx));
  rise(-20, 63);
}
