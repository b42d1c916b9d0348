import { at, fill, oval, repeat } from '#art/brush.ts';
import type { Ctx } from '#art/types.ts';
import { crease, stain } from '../../../art/things/parts/papers.ts';
import { CHINA, piece, wire } from '../../../art/things/parts/solids.ts';

/** The iron key, rusted, on Wren's open palm. */
export default function paint(ctx: Ctx): void {
  const skin = '#f0c8b0';
  for (const finger of ['M-32-4L-46-58', 'M-12-14L-17-78', 'M10-14L13-80', 'M30-6L42-66', 'M34 36L74 6'])
    wire(ctx, finger, skin, 21);
  piece(ctx, 'M-44-12Q0-34 42-14Q54 40 28 66H-26Q-52 40-44-12z', skin, 7, () => stain(ctx, 0, 16, 40, '#d87030'));
  piece(ctx, 'M-34 62Q0 54 36 62L42 90Q0 96-40 90z', CHINA, 4, () => crease(ctx, 'M-20 62v30M0 60v32M20 62v30'));
  at(ctx, 0, 16, { angle: -0.6 }, () => {
    wire(ctx, oval(-24, 0, 11), '#8a4020', 7);
    wire(ctx, 'M-13 0H36M32 0v14M21 0v10', '#8a4020', 7);
    repeat(7, (spot) => fill(ctx, oval(spot * 10 - 33, (spot % 3) - 1, 2, 1.3), '#e88434'));
  });
}
