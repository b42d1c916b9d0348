/** Turns a posture into joints, facing right with the feet at (0, 0). */
import { type Arm, PALM, SHOULDERS } from './arm-poses.ts';
import { lookFor } from './looks.ts';
import { between, heading, type Point, step, turned } from './pen.ts';
import type { Posture } from './posture.ts';

export interface PlacedArm extends Arm {
  shoulder: Point;
  elbow: Point;
  wrist: Point;
  palm: Point;
  wandTip?: Point;
}

export interface PlacedLeg {
  hip: Point;
  knee: Point;
  ankle: Point;
  foot: number;
}

export interface Skeleton {
  waist: Point;
  legs: PlacedLeg[];
  throat: Point;
  lean: number;
  head: Point;
  tilt: number;
  leading: PlacedArm;
  trailing: PlacedArm;
}

const WAIST = 72;
const FLANK = 32;
export const WAND = 58;
/** Everyone reaches to the same height, so any two can hold hands. */
const REACH_Y = -182;

function reaching(arm: PlacedArm, length: number, share: number): PlacedArm {
  const [x, y] = arm.shoulder;
  const goal: Point = [x + Math.sqrt(Math.max(70 ** 2, length ** 2 - (REACH_Y - y) ** 2)), REACH_Y];
  const bent = step(between(arm.shoulder, goal, 0.45), heading(arm.shoulder, goal) + Math.PI / 2, 9);
  const [elbow, palm] = [between(bent, arm.elbow, 1 - share), between(goal, arm.palm, 1 - share)];
  return { ...arm, elbow, wrist: step(palm, heading(palm, elbow), PALM), palm };
}

export function skeletonFor(posture: Posture): Skeleton {
  const { build, stiffHand } = lookFor(posture.look);
  const { torso, girth, head } = build;
  const { roll, shrug, armed, reach } = posture;
  const lean = posture.lean + roll;
  const tilt = lean + posture.tilt;
  const fromGround = (point: Point): Point => {
    const [x, y] = turned(point, roll);
    return [x + posture.x, y + posture.y];
  };
  const waist = fromGround(posture.waist);
  const throat = step(waist, lean - Math.PI / 2, WAIST * torso + shrug / 2 + posture.breath);
  const fromThroat = ([x, y]: Point): Point => step(step(throat, lean, x * girth), lean + Math.PI / 2, y * torso);
  // Someone broad has farther to reach round themselves, but no longer an arm to hold out.
  const limbed = ([x, y]: Point): Point => {
    const beyond = Math.sign(x) * Math.max(0, Math.abs(x) - FLANK);
    return fromThroat([x - beyond * Math.max(0, 1 - 1 / girth), y]);
  };
  const place = (arm: Arm, joint: Point, holdsWand: boolean): PlacedArm => {
    const socket: Point = [joint[0] + (arm.forward ?? 0), joint[1]];
    const bend = step(socket, arm.upper.angle, arm.upper.length);
    const [elbow, wrist] = [limbed(bend), limbed(step(bend, arm.fore.angle, arm.fore.length))];
    const palm = step(wrist, heading(elbow, wrist), PALM);
    const placed = { ...arm, shoulder: fromThroat([socket[0], socket[1] - shrug / 2]), elbow, wrist, palm };
    // The left hand leads when facing right, and trails when facing left.
    if (stiffHand && joint[0] > 0 === posture.turn > 0) return { ...placed, grip: 'stiff' };
    if (!holdsWand || arm.aim === undefined) return placed;
    return { ...placed, grip: 'fist', wandTip: step(palm, arm.aim + roll, WAND) };
  };
  const leading = place(posture.leading, SHOULDERS.leading, armed);
  const neck = fromThroat([posture.yaw * 6, shrug * 0.7 - (head < 0.95 ? 7 : 3)]);
  return {
    waist,
    legs: posture.legs.map(([knee, ankle, foot], index) => ({
      hip: step(waist, lean, (index ? -7.5 : 7.5) * girth),
      knee: fromGround(knee),
      ankle: fromGround(ankle),
      foot: foot + roll,
    })),
    throat,
    lean,
    head: step(neck, tilt - Math.PI / 2, 46 * head),
    tilt,
    leading: reach ? reaching(leading, 80 * torso, reach) : leading,
    trailing: place(posture.trailing, SHOULDERS.trailing, armed && reach >= 0.5),
  };
}

/** A point from the feet, in the measurements that arms are written in. It undoes what `skeletonFor` does to them. */
export function onTorso(posture: Posture, point: Point): Point {
  const { girth, torso } = lookFor(posture.look).build;
  const { throat, lean } = skeletonFor(posture);
  const [x, y] = turned([point[0] - throat[0], point[1] - throat[1]], -lean);
  const beyond = Math.sign(x) * Math.max(0, Math.abs(x / girth) - FLANK);
  return [x / girth + beyond * Math.max(0, girth - 1), y / torso];
}

/** The mirror that a turn puts over the whole figure. It narrows before it flips, as a paper puppet would. */
export function widthOf({ turn }: Posture): number {
  return (turn < 0 ? -1 : 1) * (0.5 + 0.5 * Math.abs(turn));
}

export interface Landmark {
  x: number;
  y: number;
}

/** What the camera and the effects look for, from the feet and facing the way that the figure does. */
export interface Landmarks {
  head: Landmark;
  hand: Landmark;
  wandTip: Landmark | null;
}

export function landmarksOf(posture: Posture): Landmarks {
  const { head, leading, trailing } = skeletonFor(posture);
  const faced = ([x, y]: Point): Landmark => ({ x: x * widthOf(posture), y });
  const tip = leading.wandTip ?? trailing.wandTip;
  // A hand that has a story is the one to look at, unless the other is held out.
  const { palm } = trailing.grip === 'stiff' && !posture.reach && !posture.thing ? trailing : leading;
  return { head: faced(head), hand: faced(palm), wandTip: tip ? faced(tip) : null };
}
