import { arch, at, fill, glow, oval, stroke } from '#art/brush.ts';
import { fade, INK, LAVENDER } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { CHINA, piece } from '../../../art/things/parts/solids.ts';

const COLD_LIGHT = '#a9dcff';

/** Under the mask's reflection, a boy's boots on tiptoe at the keyhole. */
export default function paint(ctx: Ctx): void {
  piece(ctx, oval(0, 0, 95), '#6a5aa8', 4);
  piece(ctx, oval(0, 0, 86), '#3a2878', 1, () => {
    fill(ctx, arch(0, 62, 84, 112), INK);
    stroke(ctx, arch(0, 62, 84, 112), fade(COLD_LIGHT, 0.6), 1.6);
    glow(ctx, 0, -8, 34, COLD_LIGHT, 0.7);
    fill(ctx, 'M-6 8l3-13a7 7 0 1 1 6 0l3 13z', '#e8f6ff');
    for (const x of [-20, 8])
      at(ctx, x, 44, { angle: 0.5 }, () => {
        piece(ctx, 'M-9-22H6V0Q24 2 24 13H-9z', '#b87850', 2);
        stroke(ctx, 'M-9 14H24', '#f0cc98', 2.6);
        stroke(ctx, 'M0-16h6M0-10h6M0-4h6', INK, 1.2);
      });
    piece(ctx, 'M-15-80H15Q19-54 0-46Q-19-54-15-80z', CHINA, 2);
    for (const x of [-7, 7]) fill(ctx, oval(x, -67, 4, 2.2), INK);
    for (const radius of [30, 52, 76]) stroke(ctx, oval(52, 50, radius, radius * 0.5), fade(LAVENDER, 0.25), 1);
  });
}
