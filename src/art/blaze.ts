/** The blaze: the rays and particles that stay at the wand's tip after the power is cast, while that line is shown. */
import { type View, type Viewport, wideView } from './frame.ts';
import type { Motion } from './types.ts';

// biome-ignore format: from the back to the front
export const EFFECT_SPRITES = ['rays', 'beam', 'violetGlow', 'glow', 'ring', 'particle', 'ash', 'wand', 'gold', 'sparkle'] as const;
export type EffectSprite = (typeof EFFECT_SPRITES)[number];

/** These pass behind the cast, and so leave faces clear. */
export const BEHIND_CAST: readonly EffectSprite[] = ['rays', 'beam', 'particle'];

/** The share of a ring's radius that is clear. */
export const RING_HOLLOW = 0.82;

/** The share of the setting's light that the blaze outshines. */
export const BLAZE_DUSK = 0.32;

/** The emblem hovers over the hero's wand, in picture units from its tip. The size includes its glow. */
export const WAND_EMBLEM = { x: 0, y: -56, size: 112, period: 3.4, bob: 6, sway: 0.08 };

/** An effect grows with the figure that it comes from, but only so far. */
export function effectScale(figure: View, viewport: Viewport): number {
  return Math.min(figure.scale, 1.4 * wideView(viewport).scale);
}

/** Around (0, 0), in picture units. `rise` is the power's own. */
export function blaze(rise: number): Motion<EffectSprite>[] {
  const tip = { x: 0, y: 0, additive: true };
  const source = { x: -20, y: -20, width: 40, height: 40 };
  const air = { x: -620, y: -560, width: 1400, height: 760 };
  return [
    // Turning the rays is a quarter of a frame's work without a GPU, and grows with the square of this size.
    { ...tip, sprite: 'rays', size: 640, period: 70, spin: 1, alpha: 0.7 },
    { ...tip, sprite: 'glow', size: 330, period: 2.8, flicker: 0.25, alpha: 0.8 },
    {
      sprite: 'particle',
      area: source,
      size: 100,
      count: 6,
      life: 3.4,
      scatter: 190,
      velocity: [50, -90],
      wander: 14,
      tumble: 0.6,
    },
    {
      sprite: 'particle',
      area: air,
      size: 66,
      count: 10,
      life: 5,
      velocity: [0, -1.5 * rise],
      wander: 22,
      tumble: 0.3,
    },
    { sprite: 'sparkle', area: air, size: 34, count: 14, life: 2.4, scatter: 10, additive: true },
    { ...tip, sprite: 'sparkle', size: 130, period: 3.1, sway: 0.3 },
  ];
}
