import { at } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { piece } from '../../../art/things/parts/solids.ts';
import paintBadge from './badge.ts';
import paintRibbon from './ribbon.ts';
import paintSlipper from './slipper.ts';

/** Wren's three things on a heap of gloves. */
export default function paint(ctx: Ctx): void {
  piece(ctx, 'M-94 70Q-84-30-30-52Q10-72 46-46Q88-20 94 70Q0 96-94 70z', '#7a68b0', 9);
  for (const [x, y, angle, color] of [
    [-66, 44, -0.7, '#48a48c'],
    [66, 44, 0.8, '#d8a050'],
    [0, -8, 0.1, '#b04aa0'],
  ] as const)
    at(ctx, x, y, { angle }, () =>
      piece(ctx, 'M-11 22V2l-8-9q2-5 8 1v-16q3-4 5 0v-3q3-4 6 0q3-3 5 2q5-2 5 4V22z', color, 3),
    );
  at(ctx, -46, -38, { scale: 0.46 }, () => paintBadge(ctx));
  at(ctx, 46, -36, { scale: 0.46 }, () => paintRibbon(ctx));
  at(ctx, 0, 40, { scale: 0.5 }, () => paintSlipper(ctx));
}
