import type { Area, Ctx } from '../types.ts';

/** Where a cropped image lay in the canvas that it was painted on, whose size this gives. */
export interface Cut extends Area {
  /** It looks the same drawn without smoothing, which takes a sixth of the time where there is no GPU. */
  prefiltered: boolean;
}

export interface Cutout {
  image: ImageBitmap;
  cut: Cut;
}

/** The box around all that is not clear, with a pixel to spare so that smoothing finds a soft edge. */
export function paintedArea({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>): Area {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x - 1);
      right = Math.max(right, x + 2);
      top = Math.min(top, y - 1);
      bottom = y + 2;
    }
  }
  if (right === 0) return { x: 0, y: 0, width: 1, height: 1 };
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  return { x, y, width: Math.min(width, right) - x, height: Math.min(height, bottom) - y };
}

/** Crops a painting to what is on it: a clear pixel costs as much to draw as any other. */
export async function cutOut(ctx: Ctx, prefiltered = false): Promise<Cutout> {
  const { width, height } = ctx.canvas;
  const area = paintedArea(ctx.getImageData(0, 0, width, height));
  const image = await createImageBitmap(ctx.canvas, area.x, area.y, area.width, area.height);
  return { image, cut: { x: area.x, y: area.y, width, height, prefiltered } };
}
