import { at, fill, stroke } from '#art/brush.ts';
import { CREAM, GOLD, INK, mix } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

const BOWS = [
  'M0 0c19 0 19 28 0 28s-19-28 0-28',
  'M0 0c9 0 9 10 5 13c15-4 15 18-5 13c-20 5-20-17-5-13c-4-3-4-13 5-13',
  'M0 0q3 11 15 14q-12 3-15 14q-3-11-15-14q12-3 15-14',
  'M0 7c12-18 27 8 0 21c-27-13-12-39 0-21',
];
const BITS = ['h17v5h-7v5h7v6H0', 'h12v4h6v8h-6v4H0', 'h16v4H6v7h12v5H0'];

/** A key 90 long, hanging from (0, 0) by its bow. Each whole-number `cut` gives another pattern. */
export function paintKey(ctx: Ctx, cut: number, color = GOLD): void {
  const body = `${BOWS[cut % BOWS.length]}M0 28V88M-5 35h10M-4 41h8`;
  const cast = (metal: string): void => {
    stroke(ctx, body, metal, 4.5);
    fill(ctx, `M0 68${BITS[cut % BITS.length]}z`, metal);
  };
  at(ctx, 1.2, 1.2, {}, () => cast(mix(color, INK, 0.55)));
  cast(color);
  stroke(ctx, 'M-1 46V82', mix(color, CREAM, 0.3), 1);
}
