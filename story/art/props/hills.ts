import { fill, linear, wash } from '#art/brush.ts';
import { fade, mix, SILVER } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT, type Motion } from '#art/types.ts';

/** A range across the frame that rises up to `height` above y, and pales into `mist` at its foot. */
export function paintHills(ctx: Ctx, frame: Frame, y: number, height: number, color: string, mist: string): void {
  const phase = frame.random() * 9;
  let ridge = `M${frame.left - 30} ${HEIGHT}`;
  for (let x = frame.left - 30; x < frame.right + 30; x += 8) {
    const swell = 0.3 * Math.sin(x / 210 + phase) - 0.3 * Math.abs(Math.sin(x / 130 + phase * 3));
    ridge += `L${x} ${y - height * (0.66 + swell + 0.04 * Math.sin(x / 19 + Math.sin(x / 47) * 2))}`;
  }
  ridge += `V${HEIGHT}z`;
  fill(ctx, ridge, linear(ctx, 0, y - height, 0, y + 30, mix(color, SILVER, 0.06), color, mist));
}

/** A level band of mist, thickest at y. */
export function paintMist(ctx: Ctx, frame: Frame, y: number, depth: number, color = '#b583dc', alpha = 0.45): void {
  wash(ctx, frame, y - depth, y + depth, ...[0, 0.35, 1, 0.35, 0].map((share) => fade(color, share * alpha)));
}

export function driftingMist(x: number, y: number, color = '#c9aef5'): Motion {
  return { sprite: { shape: 'mist', color }, size: 440, alpha: 0.3, x, y, period: 26, drift: 90 };
}
