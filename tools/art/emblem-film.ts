/** Film strips of the emblem's show. */
import type { Canvas } from '@napi-rs/canvas';
import { fill, slab, within } from '../../src/art/brush.ts';
import { paintShow } from '../../src/art/emblem/show.ts';
import { paintShowKit, type ShowKit } from '../../src/art/emblem/show-kit.ts';
import { showLayout, showSize } from '../../src/art/emblem/show-layout.ts';
import { INK, NAVY } from '../../src/art/palette.ts';
import { newCanvas } from './canvas.ts';
import { type Cell, grid } from './grid.ts';

const FRAME = { width: 320, height: 200 };
const SECONDS = [0.3, 0.8, 1.3, 1.7, 2.2, 2.7, 3.2, 3.7, 4.2, 4.7, 5.2, 6.4];

async function stripOf(power: string): Promise<Cell[]> {
  const { canvases, ...facts } = await paintShowKit(power, showSize(FRAME));
  const kit: ShowKit = { ...facts, images: [canvases[0].canvas, canvases[1].canvas, canvases[2].canvas] };
  const layout = showLayout(FRAME, { x: 0.42 * FRAME.width, y: 0.6 * FRAME.height }, 1, kit.scale);
  const frame = slab(1, 0, FRAME.width - 2, FRAME.height);
  return SECONDS.map((seconds) => ({
    label: `${power}, ${seconds} s`,
    paint: (ctx) =>
      within(ctx, frame, () => {
        fill(ctx, frame, NAVY);
        paintShow(ctx, kit, layout, { seconds, homeward: 0 }, newCanvas(1, 1).ctx);
      }),
  }));
}

export async function filmStrips(powers: string[]): Promise<Canvas> {
  return grid((await Promise.all(powers.map(stripOf))).flat(), SECONDS.length / 2, FRAME, INK);
}
