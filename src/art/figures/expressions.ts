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
  /** How far the mouth's corners rise as it speaks, from -1 to 1. */
  smile: number;
  /** How wide it is open in speech, up to 1. */
  speech?: number;
  accent?: 'tear' | 'weeping' | 'mirth' | 'sweat' | 'pallor' | 'stars' | 'scowl' | 'flush' | 'rings';
  /** Radians forward, and units up. */
  tilt: number;
  lean: number;
  shrug: number;
}

// biome-ignore format: a table
export const EXPRESSIONS: Record<Emotion, Expression> = {
  neutral: { open: 17, slant: 0, lower: 13, iris: 1, gaze: [1, 0], brow: [0, -4, 1], mouth: 'M-5 0.8Q0 0 5 0.6', blush: 0.4, smile: 0, tilt: 0.04, lean: 0, shrug: 0 },
  happy: { open: 18, slant: 0, lower: 7, iris: 1.05, gaze: [1, -1], brow: [-3, -8, -1], mouth: 'M-12-4Q0-1 11-5C10 13-9 14-12-4z', teeth: 0.5, blush: 0.8, smile: 1, tilt: -0.16, lean: -0.03, shrug: 3 },
  wry: { open: 7, slant: 0, lower: 10, iris: 1, gaze: [-3, 0], brow: [4, 2, 3], farBrow: [-3, -12, -3], mouth: 'M-6 2Q7 6 14-3', blush: 0.45, smile: 0.5, tilt: 0.12, lean: -0.03, shrug: 0 },
  wary: { open: 8, slant: 2, lower: 8, iris: 0.85, gaze: [4, 0], brow: [6, 4, 1], farBrow: [2, 0, 2], mouth: 'M-6 2Q-2-1 4 1', blush: 0.2, smile: -0.3, tilt: 0.03, lean: -0.04, shrug: 4 },
  sad: { open: 11, slant: -5, lower: 12, iris: 1.05, gaze: [0, 2.5], brow: [-6, 2, 5], mouth: 'M-7 4Q0-4 7 4', blush: 0.4, smile: -0.7, accent: 'tear', tilt: 0.2, lean: 0.1, shrug: -4 },
  afraid: { open: 19, slant: -3, lower: 16, iris: 0.72, gaze: [1, 0], brow: [-10, -4, 0], mouth: 'M-8 6C-8-5 8-5 8 6Q0 3-8 6z', teeth: 0, blush: 0, smile: -0.8, accent: 'sweat', tilt: -0.06, lean: -0.06, shrug: 7 },
  angry: { open: 11, slant: 8, lower: 10, iris: 0.75, gaze: [1.5, 0], brow: [11, 3, -5], mouth: 'M-11 7Q-10-4 0-3Q9-5 10 6Q0 8-11 7z', teeth: 3, blush: 0.9, smile: -1, accent: 'scowl', tilt: 0.08, lean: 0.14, shrug: 5 },
  awed: { open: 21, slant: 0, lower: 15, iris: 1.18, gaze: [1.5, -2], brow: [-7, -12, -4], mouth: 'M-5 3C-6-6 6-6 5 3C4 10-4 10-5 3z', blush: 0.65, smile: 0, accent: 'stars', tilt: -0.2, lean: -0.02, shrug: 1 },
  determined: { open: 14, slant: 4, lower: 11, iris: 0.95, gaze: [2, -1], brow: [6, 1, -3], mouth: 'M-8 2.4Q0 0 8 1.6', blush: 0.4, smile: -0.1, tilt: -0.02, lean: 0.08, shrug: 1 },
  laughing: { open: 0, slant: 0, lower: -15, iris: 1, gaze: [0, 0], brow: [-8, -9, 1], mouth: 'M-14-6Q0-3 13-7C13 19-11 20-14-6z', teeth: -0.5, blush: 1, smile: 1, accent: 'mirth', tilt: -0.3, lean: -0.08, shrug: 7 },
  tender: { open: 11, slant: -3, lower: 8, iris: 1.15, gaze: [2, 0], brow: [-6, -4, 3], mouth: 'M-9-2Q0 7 9-2', blush: 1, smile: 0.7, tilt: 0.16, lean: 0.04, shrug: 0 },
  ashamed: { open: 6, slant: -4, lower: 12, iris: 0.95, gaze: [-5, 5], brow: [-4, 3, 5], mouth: 'M-6 3Q-3 0 0 2Q2 3 5 2', blush: 1.3, smile: -0.5, accent: 'flush', tilt: 0.3, lean: 0.06, shrug: 8 },
  grieving: { open: 0, slant: -4, lower: 12, iris: 1, gaze: [0, 0], brow: [-9, 3, 7], mouth: 'M-11 9C-10-6 9-6 10 9Q0 5-11 9z', teeth: 0, blush: 0.7, smile: -1, accent: 'weeping', tilt: 0.22, lean: 0.16, shrug: 5 },
  shocked: { open: 23, slant: 0, lower: 18, iris: 0.52, gaze: [0, 0], brow: [-10, -16, -8], mouth: 'M-6 4C-7-8 7-8 6 4C6 16-6 16-6 4z', blush: 0, smile: -0.3, accent: 'pallor', tilt: -0.06, lean: -0.12, shrug: 8 },
  puzzled: { open: 15, slant: 0, lower: 11, iris: 0.9, gaze: [-2, -3], brow: [6, 3, 2], farBrow: [-9, -14, -4], mouth: 'M-8 4Q-3-2 1 1Q4 3 6 0', blush: 0.3, smile: -0.2, tilt: -0.22, lean: 0.04, shrug: 3 },
  weary: { open: 3, slant: -2, lower: 11, iris: 0.95, gaze: [0, 3], brow: [-1, 2, 5], mouth: 'M-7 3Q0 1 7 3', blush: 0.1, smile: -0.3, accent: 'rings', tilt: 0.1, lean: 0.1, shrug: -7 },
  proud: { open: 0, slant: 0, lower: 12, iris: 1, gaze: [0, 0], brow: [-2, -10, -5], mouth: 'M-11-3Q1 7 12-5', blush: 0.55, smile: 0.8, tilt: -0.26, lean: -0.09, shrug: 2 },
  sly: { open: 6, slant: 4, lower: 6, iris: 0.9, gaze: [5, 0], brow: [7, -1, -5], mouth: 'M-10-1Q3 2 14-7C11 9-3 10-10-1z', teeth: 8, blush: 0.4, smile: 0.9, tilt: 0.15, lean: 0.06, shrug: 4 },
};

const SLEEPING: Expression = {
  ...EXPRESSIONS.neutral,
  open: 0,
  brow: [-1, -2, 3],
  mouth: 'M-4 0Q0 3 4 0',
};

export type Glance = 'up' | 'down' | 'shut';

export interface Face {
  emotion: Emotion | 'asleep';
  /** Where a gesture takes the eyes. */
  glance?: Glance;
}

export function expressionOf({ emotion, glance }: Face): Expression {
  const mood = emotion === 'asleep' ? SLEEPING : EXPRESSIONS[emotion];
  if (!glance || !mood.open) return mood;
  if (glance === 'shut') return blinking(mood);
  return glance === 'up'
    ? { ...mood, open: Math.max(mood.open, 17), gaze: [2.5, -4.5] }
    : { ...mood, open: Math.min(mood.open, 7), gaze: [3, 4.5] };
}

export function blinking(expression: Expression): Expression {
  return { ...expression, open: 0, lower: expression.smile > 0.9 ? -Math.abs(expression.lower) - 3 : expression.lower };
}

/** The same face in mid-word. A wide mouth is also a rounder one. */
export function speaking(expression: Expression, speech: number): Expression {
  const { smile } = expression;
  const half = 8 + Math.abs(smile) * 3.5 - speech * 2;
  const corner = 1 - smile * 4.5;
  const [top, bottom] = [-2 - speech * 2 + smile * 1.5, 3 + speech * 9 + smile * 1.5];
  const [upper, lower] = [half * 0.6, half * 0.8];
  const mouth = `M${-half} ${corner}C${-upper} ${top} ${upper} ${top} ${half} ${corner - 0.6}C${lower} ${bottom} ${-lower} ${bottom} ${-half} ${corner}z`;
  return { ...expression, mouth, teeth: top * 0.75 + corner * 0.25 + 2.4, speech };
}
