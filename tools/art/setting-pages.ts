import type { Canvas } from '@napi-rs/canvas';
import { INK } from '../../src/art/palette.ts';
import type { Magic } from '../../src/art/types.ts';
import { drawCanvas } from './canvas.ts';
import { type Cell, grid } from './grid.ts';
import { stillOf } from './still.ts';

export interface Shot {
  id: string;
  looks: string[];
}

const GAP = 8;

/** Each setting at 4:5 and at 16:9, side by side. */
export async function settingsPage(shots: Shot[], columns: number, height: number, magic: Magic): Promise<Canvas> {
  const [tall, wide] = [Math.round((height * 4) / 5), Math.round((height * 16) / 9)];
  const cells: Cell[] = [];
  for (const { id, looks } of shots) {
    const left = await stillOf(id, { width: tall, height }, looks, magic);
    const right = await stillOf(id, { width: wide, height }, looks, magic);
    cells.push({
      label: id,
      paint: (ctx) => {
        drawCanvas(ctx, left, 0);
        drawCanvas(ctx, right, tall + GAP);
      },
    });
  }
  return grid(cells, columns, { width: tall + wide + 2 * GAP, height }, INK);
}

/** Every setting once, at 3:2. */
export async function overviewPage(shots: Shot[], magic: Magic): Promise<Canvas> {
  const size = { width: 324, height: 216 };
  const cells: Cell[] = [];
  for (const { id, looks } of shots) {
    const still = await stillOf(id, size, looks, magic);
    cells.push({ label: id, paint: (ctx) => drawCanvas(ctx, still, GAP / 2) });
  }
  return grid(cells, 6, { ...size, width: size.width + GAP }, INK);
}
