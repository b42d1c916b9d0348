import { fill, oval } from '../brush.ts';
import type { Area, Ctx, FigureSpec } from '../types.ts';

/** Every figure in every pose fits here, with its feet at (0, 0). Students stand about 330 units tall, adults 400. */
export const FIGURE_BOX: Area = { x: -190, y: -480, width: 380, height: 500 };

export function paintFigure(ctx: Ctx, _spec: FigureSpec): void {
  fill(ctx, 'M-62 0L-30-230h60L62 0z', '#3d3fb0');
  fill(ctx, oval(0, -275, 52), '#ffd9b8');
}

/** Where the wand's light belongs, or null when none is held. */
export function wandTip(spec: FigureSpec): { x: number; y: number } | null {
  return spec.wand ? { x: spec.facing === 'left' ? -120 : 120, y: -270 } : null;
}

/** Where the leading hand is, for pictures in which people hold things or each other. */
export function handAt(spec: FigureSpec): { x: number; y: number } {
  return { x: spec.facing === 'left' ? -90 : 90, y: -160 };
}
