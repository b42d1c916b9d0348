import type { Canvas } from '@napi-rs/canvas';
import { fill, slab } from '../../src/art/brush.ts';
import { type Hand, write } from '../../src/art/lettering.ts';
import { CREAM, NAVY } from '../../src/art/palette.ts';
import { type Cell, grid } from './grid.ts';

const SAMPLE = 'Yesterday, ~~nobody~~ everybody saw 41 jays.\n¿Quién soñó con el pingüino? ¡Ñu!';
const SIZE = { width: 480, height: 170 };

/** A sample of each hand, a pale one on a dark ground. */
export function handsPage(hands: Record<string, Hand>): Canvas {
  const cells = Object.entries(hands).map(
    ([label, hand]): Cell => ({
      label,
      paint: (ctx) => {
        fill(ctx, slab(4, 4, SIZE.width - 8, SIZE.height - 8), /^#[ef]/.test(hand.color) ? NAVY : CREAM);
        write(ctx, SAMPLE, hand, { x: 20, y: 14, width: SIZE.width - 40, height: SIZE.height - 28 });
      },
    }),
  );
  return grid(cells, 3, SIZE);
}
