import { additive, arch, fill, linear, repeat, type Shape, stroke, within } from '#art/brush.ts';
import { fade, INK, mix } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';

/** Diamond leading over a pane of any shape that lies within `reach` of (x, y). */
export function leading(ctx: Ctx, pane: Shape, x: number, y: number, reach: number, gap: number, color: string): void {
  let lines = '';
  for (let offset = -reach * 2; offset < reach * 2; offset += gap) {
    lines += `M${x + offset - reach * 0.6} ${y - reach}l${reach * 1.2} ${reach * 2}m${-reach * 1.2} 0l${reach * 1.2} ${-reach * 2}`;
  }
  within(ctx, pane, () => stroke(ctx, lines, color, gap / 24));
}

/** A traceried window whose sill is at (x, bottom). `sky` runs from top to bottom; `view` paints what is outside. */
export function archedWindow(
  ctx: Ctx,
  x: number,
  bottom: number,
  width: number,
  height: number,
  stone: string,
  sky: [string, string, ...string[]],
  view?: () => void,
): void {
  const pane = arch(x, bottom, width, height);
  const bar = 2 + width / 40;
  const spring = bottom - height + width * 0.44;
  stroke(ctx, pane, mix(stone, sky[1], 0.3), bar * 5);
  fill(ctx, pane, linear(ctx, 0, bottom - height, 0, bottom, ...sky));
  if (view) within(ctx, pane, view);
  leading(ctx, pane, x, bottom - height / 2, height / 2, 14 + width / 9, fade(stone, 0.35));
  const tracery = new Path2D(pane);
  for (const side of [-1, 1])
    tracery.addPath(new Path2D(arch(x + (side * width) / 4, bottom, width / 2, bottom - spring)));
  tracery.moveTo(x + width * 0.17, spring - width * 0.1);
  tracery.arc(x, spring - width * 0.1, width * 0.17, 0, 7);
  stroke(ctx, tracery, stone, bar);
  stroke(ctx, `M${x - width * 0.58} ${bottom + bar * 2.4}h${width * 1.16}`, mix(stone, INK, 0.3), bar * 2.6);
  stroke(ctx, `M${x - width * 0.58} ${bottom + bar}h${width * 1.16}`, mix(stone, sky[1], 0.55), bar * 1.2);
}

/** A soft beam, `width` wide at (x, y) and `toWidth` wide where it dies out at (toX, toY). */
export function lightShaft(
  ctx: Ctx,
  x: number,
  y: number,
  width: number,
  toX: number,
  toY: number,
  toWidth: number,
  color: string,
  alpha = 0.3,
): void {
  const paint = linear(
    ctx,
    0,
    y,
    0,
    toY,
    ...[0, 1, 0.85, 0.65, 0.5, 0.35, 0].map((share) => fade(color, (share * alpha) / 4)),
  );
  additive(ctx, () =>
    repeat(6, (index, share) => {
      // Nested beams, each a little off center, blur the edges and leave streaks.
      const [from, to] = [-0.5 + share * (index % 2 ? 0.5 : 0.15), 0.5 - share * (index % 2 ? 0.2 : 0.7)];
      fill(
        ctx,
        `M${x + from * width} ${y}H${x + to * width}L${toX + to * toWidth} ${toY}H${toX + from * toWidth}z`,
        paint,
      );
    }),
  );
}
