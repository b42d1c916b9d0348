import type { Ctx, Magic } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import { dusk, lightForm, lightLine } from '../props/power-light.ts';

/** The step from below, as its screws come out. */
export default function paint(ctx: Ctx, magic: Magic): void {
  dusk(ctx, magic);
  piece(ctx, 'M-76-62H76l6 16H-82z', '#d03850', 2);
  lightForm(ctx, magic, 'M-82-44H82v16L62 0H-62l-20-28z');
  for (const [x, y] of [
    [-50, 16],
    [-18, 38],
    [18, 24],
    [50, 44],
  ] as const)
    lightLine(ctx, magic, `M${x} ${y - 10}v30m-8 0h16m-12-8l8-2m-8-5l8-2`, 2.4);
}
