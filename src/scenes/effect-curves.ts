import type { Placement } from '../art/motion.ts';
import { noise } from '../art/random.ts';
import type { LineEffect } from '../engine/vocabulary.ts';

/** An effect swells at most twice, and no other starts before it ends: that keeps under three flashes a second. */
export const EFFECT_SECONDS: Record<LineEffect, number> = {
  sparks: 1.3,
  shake: 0.6,
  darken: 2.6,
  pulse: 2.8,
  power: 2.8,
  wandSinks: 2.8,
  restore: 2.8,
  vanish: 2.8,
};

export interface EffectFrame {
  /** Picture units sideways. */
  shift: number;
  /** The share of the light that is taken. */
  darkness: number;
  /** The strength of the Door's glow. */
  glow: number;
  /** Around (0, 0). */
  sparks: Placement[];
}

export const CALM: EffectFrame = { shift: 0, darkness: 0, glow: 0, sparks: [] };

function spark(index: number, share: number): Placement {
  const heading = noise(index + 1) * 2 * Math.PI;
  const reach = (70 + 300 * noise(index + 101)) * (1 - (1 - share) ** 3);
  const [x, y] = [Math.cos(heading) * reach, Math.sin(heading) * reach + 70 * share ** 2];
  return { x, y, size: 30 + 34 * noise(index + 201), angle: heading + share, alpha: 1 - share ** 2 };
}

/** `share` runs from 0 to 1 over the effect. */
export function effectFrame(effect: LineEffect, share: number): EffectFrame {
  const swell = Math.sin(Math.PI * share);
  if (effect === 'sparks') return { ...CALM, sparks: Array.from({ length: 28 }, (_, index) => spark(index, share)) };
  if (effect === 'shake') return { ...CALM, shift: 11 * (1 - share) * Math.sin(share * 8 * Math.PI) };
  if (effect === 'darken') return { ...CALM, darkness: 0.55 * Math.sqrt(Math.max(0, swell)) };
  return { ...CALM, darkness: 0.3 * swell, glow: 0.55 * Math.sin(2 * Math.PI * share) ** 2 };
}
