import { at } from '#art/brush.ts';
import type { Ctx, Magic } from '#art/types.ts';
import { dusk, lightLine } from '../props/power-light.ts';
import { PATTERNS, patternedCup } from '../props/staff-china.ts';

/** The four cups, each going back where it came from. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  for (const [index, pattern] of PATTERNS.entries()) {
    const [x, y] = index === 0 ? [54, 26] : [-50, 76 - index * 48];
    lightLine(ctx, magic, `M4 60Q4 ${y + 10} ${x} ${y + 14}`, 1.2);
    at(ctx, x, y, { scale: 0.52, angle: index === 0 ? 0.3 : -0.2 }, () => patternedCup(ctx, pattern));
  }
  lightLine(ctx, magic, 'M20 68h16v8h16v8h16', 1.6);
}
