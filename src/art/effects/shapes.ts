/** What effects are made of, in units around the point where they happen. */
import type { EffectSprite } from '../blaze.ts';
import type { Placement } from '../motion.ts';
import { noise } from '../random.ts';

export type Spark = Placement & { sprite: EffectSprite };

export interface EffectFrame {
  /** The share of the light that is taken from everything, and from the setting alone. */
  darkness?: number;
  dusk?: number;
  sparks: Spark[];
}

/** The default export of a game's `art/effects/<id>.ts`. */
export interface Effect {
  milliseconds: number;
  /** `share` runs from 0 to 1 over the effect, and `aim` is the angle of the hero's wand. */
  frame(share: number, aim: number): EffectFrame;
  /** Where it happens: the middle of the picture unless given. */
  origin?: 'wandTip' | 'wand';
  /** The hero's hand is empty for this many milliseconds. */
  wandLandsAt?: number;
}

export const swell = (share: number): number => Math.sin(Math.PI * Math.max(0, Math.min(1, share)));
export const slowing = (share: number): number => 1 - (1 - Math.min(1, share)) ** 3;

export function light(sprite: EffectSprite, size: number, alpha: number): Spark[] {
  return alpha > 0.004 && size > 0 ? [{ sprite, x: 0, y: 0, size, angle: 0, alpha }] : [];
}

/** Each has its own heading, and a share from 0.2 to 1 of the `reach` and of the `size`. */
export function scatter(
  sprite: EffectSprite,
  count: number,
  look: { reach: number; size: number; alpha: number; twist?: number; fall?: number },
): Spark[] {
  const { reach, size, alpha, twist = 0, fall = 0 } = look;
  return Array.from({ length: count }, (_, index) => {
    const [far, large] = [0.2 + 0.8 * noise(index + 101), 0.4 + 0.6 * noise(index + 201)];
    const heading = noise(index + 1) * 2 * Math.PI + twist * (1.3 - far);
    const [x, y] = [Math.cos(heading) * reach * far, Math.sin(heading) * reach * far + fall * large];
    return { sprite, x, y, size: size * large, angle: noise(index + 301) - 0.5 + twist / 2, alpha };
  });
}

export function ring(share: number, size: number): Spark[] {
  return share > 0 && share < 1 ? light('ring', size * slowing(share), (1 - share) ** 1.5) : [];
}
