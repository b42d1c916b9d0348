import type { Size } from '../art/frame.ts';

const MAX_DENSITY = 2;
/** A little over 2560×1440. Past it a picture is stretched, which keeps textures within their budget. */
const MAX_PIXELS = 4_200_000;

/** The pixels of a canvas that fills an element of this size, and how many of them go to a CSS pixel. */
export function canvasSizeFor({ width, height }: Size): { pixels: Size; density: number } {
  const density = Math.min(devicePixelRatio, MAX_DENSITY, Math.sqrt(MAX_PIXELS / (width * height)));
  // Even sizes put a centered plane on whole pixels, where it is copied rather than resampled.
  const even = (length: number): number => Math.max(2, 2 * Math.ceil((length * density) / 2));
  return { density, pixels: { width: even(width), height: even(height) } };
}

/** A window that is moved to another screen may change its density and not its size. */
export function onDensityChange(listener: () => void): void {
  const changed = (): void => {
    listener();
    onDensityChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}
