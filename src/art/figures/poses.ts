/** Poses, in Octavio's measurements and facing right. The leading arm is the one on the right. */
import type { Emotion, Pose } from '../../engine/vocabulary.ts';
import type { Point } from './pen.ts';

export type Grip = 'open' | 'soft' | 'fist';

/** An arm, measured from the throat. */
export interface Arm {
  elbow: Point;
  wrist: Point;
  grip: Grip;
  /** The way a wand points from this hand, which otherwise holds none. */
  aim?: number;
  /** Passes behind the body. */
  behind?: boolean;
  /** Passes before the face. */
  raised?: boolean;
  carries?: boolean;
}

// biome-ignore format: a table
export const TRAILING = {
  hang: { elbow: [-37, 53], wrist: [-39, 88], grip: 'soft', aim: 2.2 },
  hip: { elbow: [-58, 46], wrist: [-33, 68], grip: 'fist' },
  heart: { elbow: [-39, 54], wrist: [-14, 46], grip: 'soft', carries: true },
  waist: { elbow: [-39, 52], wrist: [-12, 67], grip: 'soft', carries: true },
  back: { elbow: [-43, 50], wrist: [-12, 72], grip: 'fist', behind: true },
  clench: { elbow: [-45, 48], wrist: [-50, 82], grip: 'fist' },
  fling: { elbow: [-54, 40], wrist: [-82, 56], grip: 'open' },
  guard: { elbow: [-34, 52], wrist: [-12, 38], grip: 'fist', carries: true },
  cross: { elbow: [-32, 54], wrist: [16, 60], grip: 'soft' },
  prop: { elbow: [-30, 54], wrist: [2, 66], grip: 'soft', carries: true },
  lap: { elbow: [-28, 54], wrist: [4, 76], grip: 'soft', carries: true },
  pillow: { elbow: [6, 52], wrist: [36, 28], grip: 'soft' },
} satisfies Record<string, Arm>;
export type Habit = keyof typeof TRAILING;

// biome-ignore format: a table
const LEADING = {
  hang: { elbow: [31, 53], wrist: [44, 84], grip: 'soft', aim: 0.45, behind: true },
  ready: { elbow: [36, 54], wrist: [66, 54], grip: 'soft', aim: -1.05, behind: true },
  wave: { elbow: [48, 46], wrist: [72, 20], grip: 'open', aim: -1.2, behind: true },
  offer: { elbow: [38, 52], wrist: [70, 42], grip: 'open', aim: -0.7, behind: true },
  guard: { elbow: [44, 52], wrist: [38, 26], grip: 'fist', aim: -0.75 },
  fist: { elbow: [44, 50], wrist: [66, 28], grip: 'fist', aim: -0.95, behind: true },
  clench: { elbow: [42, 48], wrist: [56, 78], grip: 'fist', aim: -0.2, behind: true },
  cast: { elbow: [56, 10], wrist: [86, -12], grip: 'open', aim: -0.95, behind: true },
  reach: { elbow: [50, 42], wrist: [84, 48], grip: 'open', behind: true },
  chin: { elbow: [40, 50], wrist: [29, 10], grip: 'fist', raised: true },
  cross: { elbow: [35, 56], wrist: [-14, 50], grip: 'soft' },
  shield: { elbow: [56, 36], wrist: [74, 8], grip: 'open', aim: -0.6, behind: true },
  knee: { elbow: [42, 38], wrist: [70, 32], grip: 'soft', behind: true },
  low: { elbow: [34, 52], wrist: [58, 72], grip: 'soft', aim: -0.35, behind: true },
  point: { elbow: [56, 22], wrist: [90, 14], grip: 'soft', aim: -0.15, behind: true },
  back: { elbow: [32, 52], wrist: [8, 72], grip: 'fist', behind: true },
  cup: { elbow: [36, 54], wrist: [50, 48], grip: 'soft', behind: true },
  pillow: { elbow: [44, 30], wrist: [58, -8], grip: 'soft', behind: true },
} satisfies Record<string, Arm>;

type Curve = readonly [Point, Point, Point];
type Leg = readonly [knee: Point, ankle: Point, footAngle: number];

/** The lower body, measured from the ground. The robe hangs between its `back` and `front` edges. */
export interface Stance {
  waist: Point;
  legs: readonly Leg[];
  back: Curve;
  front: Curve;
  grounded?: boolean;
}

// biome-ignore format: a table
const STANCES = {
  easy: { waist: [3, -146], legs: [[[22, -70], [31, -17], 0.14], [[-7, -66], [-13, -14], 0]], back: [[-40, -116], [-30, -50], [-72, -10]], front: [[44, -112], [36, -54], [54, -6]] },
  lunge: { waist: [2, -140], legs: [[[36, -70], [38, -14], 0], [[-22, -66], [-48, -19], 0.35]], back: [[-42, -108], [-62, -62], [-102, -26]], front: [[48, -104], [56, -60], [58, -6]] },
  flinch: { waist: [-16, -140], legs: [[[18, -74], [40, -20], -0.4], [[-18, -66], [-40, -14], 0]], back: [[-58, -108], [-56, -52], [-68, -6]], front: [[20, -108], [48, -66], [72, -24]] },
  kneel: { waist: [-6, -70], grounded: true, legs: [[[10, -12], [-56, -20], 1.9]], back: [[-52, -52], [-50, -22], [-68, 2]], front: [[34, -50], [66, -36], [62, 2]] },
  sit: { waist: [-24, -30], grounded: true, legs: [[[44, -62], [86, -16], -0.25], [[34, -58], [66, -14], 0]], back: [[-76, 14], [-30, 0], [50, 0]], front: [[36, -108], [62, -98], [80, -32]] },
  seated: { waist: [-22, -84], legs: [[[40, -76], [44, -14], 0], [[28, -72], [24, -14], 0]], back: [[-74, -56], [-8, -76], [-6, -8]], front: [[66, -104], [60, -76], [64, -8]] },
  lie: { waist: [-26, -30], grounded: true, legs: [[[-60, -18], [-112, -26], 1.1], [[-60, -16], [-100, -17], 0.8]], back: [[-66, -84], [-92, -56], [-106, -30]], front: [[-10, 4], [-50, 4], [-84, 2]] },
} satisfies Record<string, Stance>;

export interface Posture {
  stance: Stance;
  lean: number;
  tilt: number;
  leading: Arm;
  trailing: Arm;
}

type Row = readonly [keyof typeof STANCES, lean: number, tilt: number, keyof typeof LEADING, Habit];

const POSTURES: Record<Exclude<Pose, 'stand'>, Row> = {
  cast: ['lunge', 0.07, -0.12, 'cast', 'fling'],
  reach: ['easy', 0.05, -0.04, 'reach', 'hang'],
  think: ['easy', 0, 0.1, 'chin', 'cross'],
  folded: ['easy', -0.07, 0.05, 'cross', 'cross'],
  recoil: ['flinch', -0.2, 0.06, 'shield', 'guard'],
  kneel: ['kneel', 0.1, 0.04, 'low', 'lap'],
  sit: ['sit', -0.06, 0.06, 'knee', 'prop'],
  asleep: ['lie', 1.33, -0.24, 'pillow', 'pillow'],
  seated: ['seated', -0.02, 0.04, 'low', 'lap'],
  carry: ['easy', -0.12, 0.1, 'low', 'lap'],
  point: ['easy', 0.04, -0.04, 'point', 'hip'],
  handOnHeart: ['easy', -0.02, 0.08, 'hang', 'heart'],
  handsBehind: ['easy', -0.07, 0.03, 'back', 'back'],
  slump: ['easy', 0.2, 0.2, 'hang', 'hang'],
  hold: ['easy', 0, 0.1, 'cup', 'cross'],
};

/** Someone who only stands there still acts with their arms. */
const STANDING: Record<Emotion, readonly [keyof typeof LEADING, Habit?]> = {
  neutral: ['ready'],
  happy: ['wave'],
  wry: ['offer', 'hip'],
  wary: ['ready', 'heart'],
  sad: ['hang', 'waist'],
  afraid: ['guard', 'guard'],
  angry: ['clench', 'clench'],
  awed: ['offer', 'heart'],
  determined: ['fist', 'clench'],
  laughing: ['offer', 'waist'],
  tender: ['low', 'heart'],
  ashamed: ['hang', 'cross'],
  grieving: ['guard', 'heart'],
  shocked: ['shield', 'fling'],
  puzzled: ['offer', 'hip'],
  weary: ['hang', 'hang'],
  proud: ['ready', 'hip'],
  sly: ['ready', 'back'],
};

export function postureFor(pose: Pose, emotion: Emotion, habit: Habit, armed: boolean): Posture {
  const [lead, trail = habit] = STANDING[emotion];
  const standing: Row = ['easy', -0.05, 0.05, lead === 'ready' && !armed ? 'hang' : lead, trail];
  const [stance, lean, tilt, leading, trailing] = pose === 'stand' ? standing : POSTURES[pose];
  return { stance: STANCES[stance], lean, tilt, leading: LEADING[leading], trailing: TRAILING[trailing] };
}
