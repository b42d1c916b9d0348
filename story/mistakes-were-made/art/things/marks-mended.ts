import { at, glow } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { numeral } from '../props/numerals.ts';
import { dusk, lightLine } from '../props/power-light.ts';

/** What the column has too much of. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  lightLine(ctx, magic, `M-66-68H22V72H-66z${[0, 1, 2, 3, 4].map((row) => `M-56 ${row * 22 - 46}h68`).join('')}`, 1.2);
  glow(ctx, 44, 10, 54, magic.color, 0.6);
  at(ctx, 44, 10, { angle: 0.25 }, () => numeral(ctx, 30, 36, 26, 50, magic.core));
}
