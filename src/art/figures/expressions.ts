import type { Emotion } from '../../engine/vocabulary.ts';
import type { Point } from './pen.ts';

/** How far a brow's inner end, middle and outer end sink. */
type Brow = readonly [inner: number, middle: number, outer: number];

export interface Expression {
  /** The upper lid's lift; at 0 the eye is shut. */
  open: number;
  /** Positive lowers the lid toward the nose. */
  slant: number;
  /** The lower lid's drop; a shut eye smiles when it is negative. */
  lower: number;
  iris: number;
  gaze: Point;
  brow: Brow;
  farBrow?: Brow;
  /** A closed path is an open mouth. */
  mouth: string;
  /** How far down the upper teeth reach. */
  teeth?: number;
  blush: number;
  accent?: 'tear' | 'sweat' | 'stars' | 'scowl';
  /** Radians forward, and units up. */
  tilt: number;
  lean: number;
  shrug: number;
}

// biome-ignore format: a table
export const EXPRESSIONS: Record<Emotion, Expression> = {
  neutral: { open: 17, slant: 0, lower: 13, iris: 1, gaze: [1, 0], brow: [0, -4, 1], mouth: 'M-7-1Q0 4 7-1.5', blush: 0.45, tilt: 0.04, lean: 0, shrug: 0 },
  happy: { open: 0, slant: 0, lower: -12, iris: 1, gaze: [0, 0], brow: [-3, -8, -1], mouth: 'M-12-4Q0-1 11-5C10 13-9 14-12-4z', teeth: 0.5, blush: 0.8, tilt: -0.16, lean: -0.03, shrug: 3 },
  wry: { open: 7, slant: 0, lower: 10, iris: 1, gaze: [-3, 0], brow: [4, 2, 3], farBrow: [-3, -12, -3], mouth: 'M-6 2Q7 6 14-3', blush: 0.45, tilt: 0.12, lean: -0.03, shrug: 0 },
  wary: { open: 8, slant: 2, lower: 8, iris: 0.85, gaze: [4, 0], brow: [6, 4, 1], farBrow: [2, 0, 2], mouth: 'M-6 2Q-2-1 4 1', blush: 0.2, tilt: 0.03, lean: -0.04, shrug: 4 },
  sad: { open: 11, slant: -5, lower: 12, iris: 1.05, gaze: [0, 2.5], brow: [-6, 2, 5], mouth: 'M-7 4Q0-4 7 4', blush: 0.4, accent: 'tear', tilt: 0.2, lean: 0.1, shrug: -4 },
  afraid: { open: 19, slant: -3, lower: 16, iris: 0.72, gaze: [1, 0], brow: [-10, -4, 0], mouth: 'M-8 6C-8-5 8-5 8 6Q0 3-8 6z', teeth: 0, blush: 0, accent: 'sweat', tilt: -0.06, lean: -0.06, shrug: 7 },
  angry: { open: 11, slant: 8, lower: 10, iris: 0.75, gaze: [1.5, 0], brow: [11, 3, -5], mouth: 'M-11 7Q-10-4 0-3Q9-5 10 6Q0 8-11 7z', teeth: 3, blush: 0.9, accent: 'scowl', tilt: 0.08, lean: 0.14, shrug: 5 },
  awed: { open: 21, slant: 0, lower: 15, iris: 1.18, gaze: [1.5, -2], brow: [-7, -12, -4], mouth: 'M-5 3C-6-6 6-6 5 3C4 10-4 10-5 3z', blush: 0.65, accent: 'stars', tilt: -0.2, lean: -0.02, shrug: 1 },
  determined: { open: 14, slant: 4, lower: 11, iris: 0.95, gaze: [2, -1], brow: [6, 1, -3], mouth: 'M-8 1Q1 3 9-1', blush: 0.4, tilt: -0.02, lean: 0.08, shrug: 1 },
};

export const SLEEPING: Expression = {
  ...EXPRESSIONS.neutral,
  open: 0,
  brow: [-1, -2, 3],
  mouth: 'M-4 0Q0 3 4 0',
};

export function blinking(expression: Expression): Expression {
  return { ...expression, open: 0 };
}
