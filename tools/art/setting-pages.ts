import type { Canvas } from '@napi-rs/canvas';
import { INK } from '../../src/art/palette.ts';
import type { Magic } from '../../src/art/types.ts';
import { drawCanvas } from './canvas.ts';
import { type Cell, grid } from './grid.ts';
import { paintStill } from './still.ts';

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
    const left = await paintStill(id, { width: tall, height }, looks, magic);
    const right = await paintStill(id, { width: wide, height }, looks, magic);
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
