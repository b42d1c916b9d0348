import { at, wash } from '#art/brush.ts';
import { handAt, headAt, paintFigure, wandTip } from '#art/figures/figure.ts';
import { fade } from '#art/palette.ts';
import type { Ctx, FigureSpec, Frame, Spot } from '#art/types.ts';

/** Someone standing in a composed picture, with their feet at (x, y). */
export interface PlacedFigure extends FigureSpec {
  x: number;
  y: number;
  scale: number;
}

/** Where the light of a wand is in the picture, or the leading hand of someone without one. */
export function reachOf(figure: PlacedFigure): { x: number; y: number } {
  const { x, y } = wandTip(figure) ?? handAt(figure);
  return { x: figure.x + x * figure.scale, y: figure.y + y * figure.scale };
}

/** Someone's face as a spot, so many `heads` wide. */
export function faceOf(figure: PlacedFigure, heads = 1.4): Spot {
  const { x, y, size } = headAt(figure);
  return { x: figure.x + x * figure.scale, y: figure.y + y * figure.scale, size: size * figure.scale * heads };
}

/** A spot on each face, under the person's id, so that a close shot can find them in a composed picture. */
export function faceSpots(figures: readonly PlacedFigure[]): Record<string, Spot> {
  return Object.fromEntries(figures.map((figure) => [figure.look, faceOf(figure, 2.4)]));
}

/** Paints people and sinks their hems into `shade`. It tints all that is on the canvas, so it opens the front layers. */
export function paintFigures(ctx: Ctx, frame: Frame, figures: readonly PlacedFigure[], shade: string): void {
  for (const figure of figures) at(ctx, figure.x, figure.y, { scale: figure.scale }, () => paintFigure(ctx, figure));
  const feet = Math.max(...figures.map(({ y }) => y));
  ctx.save();
  ctx.globalCompositeOperation = 'source-atop';
  wash(ctx, frame, 0, feet + 20, ...[0.04, 0.04, 0.04, 0.04, 0.1, 0.45].map((alpha) => fade(shade, alpha)));
  ctx.restore();
}

/** How much farther apart than at 4:5 a group can stand in this frame. */
export function elbowRoom({ right }: Frame): number {
  return Math.min(1.5, 0.6 + right / 1000);
}
