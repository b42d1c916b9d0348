/** Arms, in the standard figure's measurements from the throat, facing right. The leading arm is the one on the right. */
import { distance, heading, type Point, step } from './pen.ts';

export type Grip = 'open' | 'soft' | 'fist' | 'point' | 'cup' | 'stiff';
export type Prop = 'own' | 'quill' | 'page' | 'trunk' | 'load' | 'mask' | 'thing';

interface ArmPose {
  elbow: Point;
  wrist: Point;
  grip: Grip;
  /** The way a wand points from this hand, which otherwise holds none. */
  aim?: number;
  /** Passes behind the body. */
  behind?: boolean;
  /** Its forearm passes before the face. */
  raised?: boolean;
  /** What the hand holds; `own` is whatever the look carries. */
  holds?: Prop;
  /** Units by which the shoulder comes forward, as the body turns side on. */
  forward?: number;
}

// biome-ignore format: a table
const TRAILING = {
  hang: { elbow: [-37, 53], wrist: [-39, 88], grip: 'soft', aim: 2.2 },
  droop: { elbow: [-19, 56], wrist: [-8, 91], grip: 'soft' },
  hip: { elbow: [-58, 46], wrist: [-33, 68], grip: 'fist' },
  heart: { elbow: [-39, 54], wrist: [-14, 46], grip: 'soft', holds: 'own' },
  vow: { elbow: [-34, 56], wrist: [-6, 40], grip: 'open', raised: true },
  waist: { elbow: [-39, 52], wrist: [-12, 67], grip: 'soft', holds: 'own' },
  back: { elbow: [-43, 50], wrist: [-12, 72], grip: 'fist', behind: true },
  clench: { elbow: [-45, 48], wrist: [-50, 82], grip: 'fist' },
  fling: { elbow: [-54, 40], wrist: [-82, 56], grip: 'open' },
  shrug: { elbow: [-42, 52], wrist: [-70, 38], grip: 'open' },
  cheer: { elbow: [-58, 14], wrist: [-76, -16], grip: 'open' },
  guard: { elbow: [-34, 52], wrist: [-12, 38], grip: 'fist', holds: 'own' },
  cross: { elbow: [-32, 54], wrist: [16, 60], grip: 'soft' },
  prop: { elbow: [-30, 54], wrist: [2, 66], grip: 'soft', holds: 'own' },
  lap: { elbow: [-28, 54], wrist: [4, 76], grip: 'soft', holds: 'own' },
  cup: { elbow: [-18, 56], wrist: [22, 58], grip: 'cup' },
  lug: { elbow: [-20, 56], wrist: [12, 80], grip: 'cup', holds: 'trunk' },
  quill: { elbow: [-20, 56], wrist: [16, 50], grip: 'fist', holds: 'quill' },
  sprawl: { elbow: [12, 34], wrist: [30, 4], grip: 'open' },
  pillow: { elbow: [6, 52], wrist: [36, 28], grip: 'soft' },
} satisfies Record<string, ArmPose>;
export type Habit = keyof typeof TRAILING;

// biome-ignore format: a table
const LEADING = {
  hang: { elbow: [31, 53], wrist: [44, 84], grip: 'soft', aim: 0.45, behind: true },
  droop: { elbow: [33, 53], wrist: [46, 86], grip: 'soft', aim: 1.1, behind: true },
  ready: { elbow: [36, 54], wrist: [66, 54], grip: 'soft', aim: -1.05, behind: true },
  wave: { elbow: [48, 46], wrist: [72, 20], grip: 'open', aim: -1.2, behind: true },
  hail: { elbow: [58, 20], wrist: [78, -12], grip: 'open', aim: -1.2, behind: true },
  offer: { elbow: [38, 52], wrist: [70, 42], grip: 'open', aim: -0.7, behind: true },
  give: { elbow: [50, 42], wrist: [86, 42], grip: 'cup', behind: true },
  guard: { elbow: [44, 52], wrist: [38, 26], grip: 'fist', aim: -0.75 },
  fist: { elbow: [44, 50], wrist: [66, 28], grip: 'fist', aim: -0.95, behind: true },
  clench: { elbow: [42, 48], wrist: [56, 78], grip: 'fist', aim: -0.2, behind: true },
  cast: { elbow: [56, 10], wrist: [86, -12], grip: 'open', aim: -0.95, behind: true },
  bear: { elbow: [32, 54], wrist: [62, 56], grip: 'cup', behind: true, holds: 'thing' },
  show: { elbow: [66, 56], wrist: [84, 22], grip: 'open', behind: true },
  point: { elbow: [55, 24], wrist: [88, 16], grip: 'point', behind: true },
  reach: { elbow: [50, 42], wrist: [84, 48], grip: 'open', behind: true },
  chin: { elbow: [40, 50], wrist: [29, 10], grip: 'fist', raised: true },
  face: { elbow: [48, 36], wrist: [34, 0], grip: 'open', raised: true },
  peel: { elbow: [48, 36], wrist: [34, 0], grip: 'cup', raised: true, holds: 'mask' },
  bare: { elbow: [42, 52], wrist: [76, 62], grip: 'cup', raised: true, holds: 'mask' },
  cross: { elbow: [35, 56], wrist: [-14, 50], grip: 'soft' },
  back: { elbow: [36, 52], wrist: [8, 72], grip: 'fist', behind: true },
  shield: { elbow: [56, 36], wrist: [74, 8], grip: 'open', aim: -0.6, behind: true },
  knee: { elbow: [42, 38], wrist: [70, 32], grip: 'soft', behind: true },
  rest: { elbow: [30, 54], wrist: [52, 68], grip: 'soft', behind: true },
  low: { elbow: [34, 52], wrist: [58, 72], grip: 'soft', aim: -0.35, behind: true },
  cup: { elbow: [28, 55], wrist: [50, 54], grip: 'cup', behind: true },
  lug: { elbow: [42, 50], wrist: [72, 72], grip: 'cup', behind: true },
  page: { elbow: [34, 54], wrist: [56, 66], grip: 'cup', behind: true, holds: 'page' },
  sprawl: { elbow: [40, -12], wrist: [48, -48], grip: 'open', behind: true },
  pillow: { elbow: [44, 30], wrist: [58, -8], grip: 'soft', behind: true },
} satisfies Record<string, ArmPose>;
export type Lead = keyof typeof LEADING;

export const SHOULDERS = { leading: [20, 17], trailing: [-22, 17] } as const;

export interface Bone {
  angle: number;
  length: number;
}

/** An arm by its angles, so that it swings between poses instead of shrinking. */
export interface Arm extends Omit<ArmPose, 'elbow' | 'wrist'> {
  upper: Bone;
  fore: Bone;
  /** The bones that its sleeve was cut for. These stay as they are while it swings. */
  cut: readonly [upper: Bone, fore: Bone];
}

function boned(shoulder: Point, { elbow, wrist, ...rest }: ArmPose): Arm {
  const bone = (from: Point, to: Point): Bone => ({ angle: heading(from, to), length: distance(from, to) });
  const [upper, fore] = [bone(shoulder, elbow), bone(elbow, wrist)];
  return { ...rest, upper, fore, cut: [upper, fore] };
}

export const leadingArm = (name: Lead): Arm => boned(SHOULDERS.leading, LEADING[name]);
export const trailingArm = (name: Habit): Arm => boned(SHOULDERS.trailing, TRAILING[name]);

const BONE = 38;
export const PALM = 8;

/** An arm with its palm at `goal`, and its elbow hanging below. It stretches to get there. */
export function armTo(side: keyof typeof SHOULDERS, goal: Point, forward = 0): Arm {
  const shoulder: Point = [SHOULDERS[side][0] + forward, SHOULDERS[side][1]];
  const [span, toward] = [distance(shoulder, goal), heading(shoulder, goal)];
  const bend = Math.max(0.16, Math.acos(Math.min(1, span / (2 * BONE + PALM))));
  const elbow = step(shoulder, toward + bend, Math.max(BONE, 0.46 * span));
  return boned(shoulder, { elbow, wrist: step(goal, heading(goal, elbow), PALM), grip: 'soft', forward });
}

/** Turns an arm at the shoulder, and further at the elbow. */
export function swung(arm: Arm, shoulder: number, elbow = 0): Arm {
  return {
    ...arm,
    upper: { ...arm.upper, angle: arm.upper.angle + shoulder },
    fore: { ...arm.fore, angle: arm.fore.angle + shoulder + elbow },
    aim: arm.aim === undefined ? undefined : arm.aim + shoulder + elbow,
  };
}
