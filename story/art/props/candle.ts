import { at, fill, glow, linear, oval, radial, stroke } from '#art/brush.ts';
import { AMBER, CREAM, GOLD } from '#art/palette.ts';
import type { Ctx, Fixture } from '#art/types.ts';

/** A flame 26 tall that rises from the origin. */
export function flame(ctx: Ctx, color = GOLD): void {
  fill(ctx, 'M0 0C-11-3-5-16 1-26C3-16 11-4 0 0z', color);
  fill(ctx, oval(0, -7, 3, 6), CREAM);
}

/** A candle standing on (x, bottom), with its flame 62 × scale above. Pass a null `light` for one that is out. */
export function candle(ctx: Ctx, x: number, bottom: number, scale = 1, light: string | null = GOLD): void {
  at(ctx, x, bottom, { scale }, () => {
    const wax = light ? linear(ctx, 0, -50, 0, 0, CREAM, '#e8b890', '#a06a80') : '#5a4a86';
    fill(ctx, 'M-7 0v-34q-4-2-2-16q9 4 17-1q3 12 0 22h-1V0q-7 3-14 0z', wax);
    stroke(ctx, 'M0-48v-6', '#2a1636');
    if (!light) return;
    glow(ctx, 0, -62, 64, light, 0.4);
    at(ctx, 0, -52, {}, () => flame(ctx, light));
  });
}

/** An iron lantern whose light is at (x, y): 100 tall at scale 1, on `chain` units of chain. A null `light` is unlit. */
export function lantern(ctx: Ctx, x: number, y: number, scale = 1, light: string | null = GOLD, chain = 0): void {
  const iron = '#1c1030';
  if (chain) stroke(ctx, `M${x} ${y - 58 * scale}v${-chain}`, iron, 3 * scale);
  at(ctx, x, y, { scale }, () => {
    const glass = 'M-23-25h46L16 28h-32z';
    if (light) glow(ctx, 0, 0, 150, light, 0.42);
    fill(ctx, glass, light ? radial(ctx, 0, 4, 44, CREAM, light, light === GOLD ? AMBER : light) : '#2e2858');
    stroke(ctx, `${glass}M-9-25l3 53M9-25L6 28`, iron, 2.5);
    fill(ctx, 'M-31-23Q-10-32-5-48H5Q10-32 31-23zM-20 27h40l-5 8H5L0 44l-5-9h-10z', iron);
    stroke(ctx, oval(0, -53, 6), iron, 3);
  });
}

/** The wavering halo of any flame. */
export function flicker(x: number, y: number, size: number, color = AMBER, alpha = 0.4): Fixture {
  const period = 1.4 + (Math.abs(x + y) % 9) / 10;
  return { sprite: { shape: 'glow', color }, x, y, size, period, alpha, flicker: 0.6, additive: true };
}
