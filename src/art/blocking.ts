import type { Size } from './frame.ts';
import { HEIGHT } from './types.ts';

export interface Mark {
  x: number;
  facing: 'left' | 'right';
  scale: number;
}

/** Where each of the cast stands, in picture units. They face the middle and leave it open for the setting. */
export function marksFor(count: number, size: Size): Mark[] {
  const half = (HEIGHT * size.width) / size.height / 2;
  const reach = Math.min(half * (count > 2 ? 0.56 + count * 0.045 : 0.52), 220 + count * 75);
  const gap = count > 1 ? (2 * reach) / (count - 1) : 0;
  const scale = count > 1 ? Math.min(1, 0.5 + gap / 440) : 1;
  return Array.from({ length: count }, (_, index) => {
    const x = -reach + index * gap;
    return { x, facing: x > 1 ? 'left' : 'right', scale };
  });
}
