import type { Canvas } from '@napi-rs/canvas';
import type { Size } from '../../src/art/frame.ts';
import type { OwnArt } from '../../src/art/own/pictures.ts';
import { INK } from '../../src/art/palette.ts';
import { spotsOf } from '../../src/art/planes.ts';
import { HEIGHT, type Magic, type Writing } from '../../src/art/types.ts';
import { drawCanvas } from './canvas.ts';
import { type Cell, grid } from './grid.ts';
import { importSetting, stillOf } from './still.ts';

export interface SettingView {
  id: string;
  looks: string[];
  scenery: string[];
  writing: Writing;
  /** Rings and names its spots. */
  marked: boolean;
  art: OwnArt;
}

const GAP = 8;
const RING = '#5cffb0';

async function panel(
  { id, looks, scenery, writing, marked, art }: SettingView,
  size: Size,
  magic: Magic,
): Promise<Canvas> {
  const canvas = await stillOf(id, size, looks, magic, scenery, art, writing);
  if (!marked) return canvas;
  const ctx = canvas.getContext('2d');
  const unit = size.height / HEIGHT;
  Object.assign(ctx, { font: 'bold 13px sans-serif', textAlign: 'center', fillStyle: RING });
  for (const [name, spot] of Object.entries(
    spotsOf({ id, setting: await importSetting(id, art), size, magic, scenery }),
  )) {
    const [x, y, radius] = [size.width / 2 + spot.x * unit, spot.y * unit, (spot.size * unit) / 2];
    Object.assign(ctx, { strokeStyle: RING, lineWidth: 1.5 });
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.stroke();
    ctx.fillRect(x - 1.5, y - 1.5, 3, 3);
    Object.assign(ctx, { strokeStyle: INK, lineWidth: 4 });
    ctx.strokeText(name, x, Math.max(14, y - radius - 5));
    ctx.fillText(name, x, Math.max(14, y - radius - 5));
  }
  return canvas;
}

/** Each setting at 4:5 and at 16:9, side by side. */
export async function settingsPage(
  shots: SettingView[],
  columns: number,
  height: number,
  magic: Magic,
): Promise<Canvas> {
  const [tall, wide] = [Math.round((height * 4) / 5), Math.round((height * 16) / 9)];
  const cells: Cell[] = [];
  for (const shot of shots) {
    const left = await panel(shot, { width: tall, height }, magic);
    const right = await panel(shot, { width: wide, height }, magic);
    cells.push({
      label: shot.id,
      paint: (ctx) => {
        drawCanvas(ctx, left, 0);
        drawCanvas(ctx, right, tall + GAP);
      },
    });
  }
  return grid(cells, columns, { width: tall + wide + 2 * GAP, height }, INK);
}

/** Every setting once, at 3:2. */
export async function overviewPage(shots: SettingView[], magic: Magic): Promise<Canvas> {
  const size = { width: 240, height: 160 };
  const cells: Cell[] = [];
  for (const { id, looks, art, writing } of shots) {
    const still = await stillOf(id, size, looks, magic, [], art, writing);
    cells.push({ label: id, paint: (ctx) => drawCanvas(ctx, still, GAP / 2) });
  }
  return grid(cells, 8, { ...size, width: size.width + GAP }, INK);
}
