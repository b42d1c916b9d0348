import type { Emotion, Gesture } from '../../engine/vocabulary.ts';
import { type Habit, type Lead, leadingArm, swung, trailingArm } from './arm-poses.ts';
import type { Glance } from './expressions.ts';
import { lookFor } from './looks.ts';
import { standing } from './poses.ts';
import type { Posture } from './posture.ts';
import { STANCES, type Stance, type StanceName } from './stances.ts';

/** A posture to ease into, and the milliseconds that it takes. */
export interface PostureStep {
  to: Posture;
  duration: number;
}

const OFFSETS = ['lean', 'tilt', 'shrug', 'yaw', 'roll', 'sway', 'x', 'y'] as const;

/** Numbers are added to the pose that is held, and names replace its parts. */
interface PoseChange extends Partial<Record<(typeof OFFSETS)[number], number>> {
  lead?: Lead;
  trail?: Habit;
  /** A further bend of the leading and the trailing elbow. */
  bend?: readonly [number, number];
  face?: Emotion;
  glance?: Glance;
  stance?: StanceName;
  away?: boolean;
  masked?: boolean;
}

type Key = readonly [duration: number, change: PoseChange];

const times = (count: number, ...keys: Key[]): Key[] => Array.from({ length: count }, () => keys).flat();
const held = (arrive: number, stay: number, change: PoseChange): Key[] => [
  [arrive, change],
  [stay, change],
];

const WRITING: PoseChange = { lead: 'page', trail: 'quill', glance: 'down', tilt: 0.2, lean: 0.05 };
const LAUGHING: PoseChange = { face: 'laughing', trail: 'waist' };
const SPRAWLED: PoseChange = {
  stance: 'easy',
  lead: 'sprawl',
  trail: 'sprawl',
  roll: 1.5,
  tilt: -0.75,
  x: -70,
  y: -26,
};

// biome-ignore format: a table
const KEYS: Record<Gesture, Key[]> = {
  nod: [[170, { tilt: 0.24, lean: 0.04 }], [170, { tilt: -0.03 }], [160, { tilt: 0.17, lean: 0.03 }]],
  shakeHead: times(2, [150, { yaw: -1, tilt: 0.04, glance: 'shut' }], [170, { yaw: 1, tilt: 0.08, glance: 'shut' }]),
  shrug: held(240, 480, { lead: 'offer', trail: 'shrug', shrug: 13, tilt: -0.14 }),
  point: [[170, { lead: 'fist', lean: -0.05 }], ...held(150, 850, { lead: 'point', lean: 0.1, tilt: -0.08 })],
  wave: [[240, { lead: 'hail', tilt: -0.08 }], ...times(3, [150, { lead: 'hail', bend: [0.45, 0], tilt: -0.08 }], [150, { lead: 'hail', bend: [-0.3, 0], tilt: -0.1 }])],
  bow: held(420, 450, { lead: 'back', trail: 'prop', glance: 'shut', lean: 0.68, tilt: 0.05, x: -8 }),
  offer: held(380, 950, { lead: 'give', lean: 0.11, tilt: -0.05 }),
  flinch: held(90, 380, { lead: 'shield', trail: 'guard', face: 'afraid', lean: -0.2, tilt: 0.16, shrug: 8, x: -14, sway: -0.08 }),
  laugh: times(4, [130, { ...LAUGHING, lean: -0.1, tilt: -0.24, shrug: 8 }], [130, { ...LAUGHING, lean: -0.03, tilt: -0.14 }]),
  jump: [[150, { lean: 0.14, shrug: -6, y: 5 }], [210, { lead: 'hail', trail: 'cheer', lean: -0.06, tilt: -0.12, y: -62, sway: 0.12 }], [190, { lean: 0.12, shrug: -5, y: 5, sway: -0.06 }]],
  fall: [
    [200, { stance: 'lunge', lead: 'cast', trail: 'cheer', face: 'shocked', roll: 0.4, tilt: -0.3, y: -14, sway: 0.2 }],
    [230, { ...SPRAWLED, face: 'shocked' }],
    [100, { ...SPRAWLED, face: 'shocked', roll: 1.42, y: -34 }],
    ...held(120, 750, { ...SPRAWLED, face: 'weary' }),
    ...held(460, 260, { stance: 'kneel', lead: 'low', trail: 'lap', face: 'ashamed', lean: 0.25 }),
  ],
  turnAway: [[160, { yaw: -1, tilt: 0.1 }], ...held(260, 1700, { away: true, glance: 'down', tilt: 0.18, lean: 0.05 })],
  lookUp: held(420, 1200, { glance: 'up', tilt: -0.4, lean: -0.1 }),
  write: [[300, WRITING], ...times(5, [110, { ...WRITING, bend: [0, -0.13] }], [110, { ...WRITING, bend: [0, 0.08] }])],
  unmask: [
    [0, { masked: true }],
    ...held(600, 300, { masked: true, lead: 'face', tilt: 0.12 }),
    [0, { lead: 'peel', glance: 'down', tilt: 0.12 }],
    [250, { lead: 'peel', glance: 'down', tilt: 0.14 }],
    ...held(900, 1100, { lead: 'bare' }),
    [450, { lead: 'bare', bend: [1.2, 0] }],
  ],
};

function changed(base: Posture, change: PoseChange): Posture {
  // The least movement would take the hand out of its shot.
  if (base.showsPalm) return base;
  const look = lookFor(base.look);
  const { lead, trail, bend = [0, 0], face = base.face.emotion, glance, stance, away, masked } = change;
  const posture: Posture = {
    ...base,
    ...(stance && standing(look, stance)),
    face: { emotion: face, glance },
    head: (masked && look.disguise?.on) || base.head,
    turn: away ? -base.turn : base.turn,
    reach: lead ? 0 : base.reach,
    leading: swung(lead ? leadingArm(lead) : base.leading, 0, bend[0]),
    trailing: swung(trail ? trailingArm(trail) : base.trailing, 0, bend[1]),
  };
  // Two who touch keep hold, and act with their heads alone.
  if (base.isTouching)
    return { ...base, face: posture.face, tilt: base.tilt + (change.tilt ?? 0), yaw: change.yaw ?? 0 };
  for (const joint of OFFSETS) posture[joint] += change[joint] ?? 0;
  // Whoever is off their feet stays where they are, and only acts with the rest.
  const { folded }: Stance = STANCES[base.stance];
  return folded && !stance ? { ...posture, x: 0, y: posture.y / 5 } : posture;
}

/** A gesture made from a held posture, and the way back to it. */
export function stepsOf(gesture: Gesture, base: Posture): PostureStep[] {
  const steps = KEYS[gesture].map(([duration, change]) => ({ duration, to: changed(base, change) }));
  return [...steps, { to: base, duration: gesture === 'fall' ? 450 : 300 }];
}

/** The moment that stands for a gesture in a still picture: the one that lasts longest. */
export function peakOf(gesture: Gesture, base: Posture): Posture {
  const [, change] = KEYS[gesture].reduce((longest, key) => (key[0] > longest[0] ? key : longest));
  return changed(base, change);
}
