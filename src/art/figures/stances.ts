/** The lower body, in the standard figure's measurements from the ground, facing right. */
import type { Build } from './look.ts';
import type { Point } from './pen.ts';

type Curve = readonly [Point, Point, Point];
export type Leg = readonly [knee: Point, ankle: Point, footAngle: number];

/** The robe hangs between its `back` and `front` edges. */
export interface Stance {
  waist: Point;
  legs: readonly [far: Leg, near: Leg];
  back: Curve;
  front: Curve;
  /** The robe lies over bent knees, closed. */
  folded?: boolean;
  /** It also spreads on the floor. */
  grounded?: boolean;
  /** The angle of the belt. */
  lean?: number;
  /** The angle of the thighs, from straight down. */
  lap?: number;
}

// biome-ignore format: a table
export const STANCES = {
  easy: { waist: [3, -146], legs: [[[22, -70], [31, -17], 0.14], [[-7, -66], [-13, -14], 0]], back: [[-40, -116], [-30, -50], [-72, -10]], front: [[44, -112], [36, -54], [54, -6]] },
  lunge: { waist: [2, -140], legs: [[[36, -70], [38, -14], 0], [[-22, -66], [-48, -19], 0.35]], back: [[-42, -108], [-62, -62], [-102, -26]], front: [[48, -104], [56, -60], [58, -6]] },
  flinch: { waist: [-16, -140], lean: -0.2, legs: [[[18, -74], [40, -20], -0.4], [[-18, -66], [-40, -14], 0]], back: [[-58, -108], [-56, -52], [-68, -6]], front: [[20, -108], [48, -66], [72, -24]] },
  seated: { lap: -1.15, waist: [-22, -92], folded: true, legs: [[[42, -76], [46, -14], 0], [[30, -72], [24, -14], 0]], back: [[-88, -40], [16, -84], [-4, -8]], front: [[78, -98], [56, -76], [66, -8]] },
  kneel: { lap: -0.3, waist: [-6, -70], folded: true, grounded: true, legs: [[[24, -12], [-44, -20], 1.9], [[10, -12], [-56, -20], 1.9]], back: [[-52, -52], [-50, -22], [-68, 2]], front: [[34, -50], [66, -36], [62, 2]] },
  sit: { lap: -1.85, waist: [-24, -30], folded: true, grounded: true, legs: [[[44, -62], [86, -16], -0.25], [[34, -58], [66, -14], 0]], back: [[-76, 14], [-30, 0], [50, 0]], front: [[36, -108], [62, -98], [80, -32]] },
  lie: { lap: 1.33, waist: [-26, -30], lean: 1.33, folded: true, grounded: true, legs: [[[-60, -18], [-112, -26], 1.1], [[-60, -16], [-100, -17], 0.8]], back: [[-66, -84], [-92, -56], [-106, -30]], front: [[-10, 4], [-50, 4], [-84, 2]] },
} satisfies Record<string, Stance>;
export type StanceName = keyof typeof STANCES;

/** A point of a stance, on someone of this build. A tall sleeper is moved footward, to keep their hat in the box. */
export function onGround({ legs, torso, girth }: Build, stance: StanceName, [x, y]: Point): Point {
  return stance === 'lie' ? [x - (torso - 0.9) * 70, y * girth] : [(x * (legs + girth)) / 2, y * legs];
}
