import type { Canvas } from '@napi-rs/canvas';
import type { Size } from '../../src/art/frame.ts';
import { CREAM } from '../../src/art/palette.ts';
import type { Ctx } from '../../src/art/types.ts';
import { newCanvas } from './canvas.ts';

export interface Cell {
  label: string;
  /** Paints from the cell's top left corner, in pixels. */
  paint: (ctx: Ctx) => void;
}

const LABEL = 22;

/** One page of labelled cells, in rows. */
export function grid(cells: Cell[], columns: number, size: Size, ground = '#2a1c54'): Canvas {
  const rowHeight = size.height + LABEL;
  const { canvas, ctx } = newCanvas(columns * size.width, Math.ceil(cells.length / columns) * rowHeight);
  ctx.fillStyle = ground;
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, { label, paint }] of cells.entries()) {
    ctx.save();
    ctx.translate((index % columns) * size.width, Math.floor(index / columns) * rowHeight);
    ctx.font = '13px sans-serif';
    ctx.textAlign = 'center';
    ctx.fillStyle = CREAM;
    ctx.fillText(label, size.width / 2, size.height + 15);
    paint(ctx);
    ctx.restore();
  }
  return canvas;
}
