/** Turns a figure's description into joints, facing right with its feet at (0, 0). */
import type { FigureSpec } from '../types.ts';
import { blinking, EXPRESSIONS, type Expression, SLEEPING } from './expressions.ts';
import type { Look } from './look.ts';
import { between, heading, type Point, step } from './pen.ts';
import { type Arm, postureFor, type Stance } from './poses.ts';

export interface PlacedArm extends Arm {
  shoulder: Point;
  palm: Point;
  wandTip?: Point;
}

export interface Skeleton {
  expression: Expression;
  stance: Stance;
  lying: boolean;
  /** Places a point of the stance. */
  fromGround: (point: Point) => Point;
  belt: readonly [back: Point, front: Point];
  throat: Point;
  lean: number;
  head: Point;
  tilt: number;
  leading: PlacedArm;
  trailing: PlacedArm;
}

const WAIST = 72;
const PALM = 8;
const WAND = 58;
/** Everyone reaches to the same height, so any two can hold hands. */
const REACH_Y = -182;

function reaching(arm: PlacedArm, length: number): PlacedArm {
  const [x, y] = arm.shoulder;
  const palm: Point = [x + Math.sqrt(Math.max(70 ** 2, length ** 2 - (REACH_Y - y) ** 2)), REACH_Y];
  const elbow = step(between(arm.shoulder, palm, 0.45), heading(arm.shoulder, palm) + Math.PI / 2, 9);
  return { ...arm, elbow, wrist: step(palm, heading(palm, elbow), PALM), palm };
}

export function skeletonFor(look: Look, spec: FigureSpec): Skeleton {
  const { legs, torso, girth, head } = look.build;
  const lying = spec.pose === 'asleep';
  const mood = lying ? SLEEPING : EXPRESSIONS[spec.emotion];
  const armed = spec.wand && look.wand !== undefined;
  const posture = postureFor(spec.pose, spec.emotion, look.habit, armed);
  const lean = posture.lean + mood.lean / torso ** 2;
  const tilt = lean + posture.tilt + mood.tilt;
  const spread = (legs + girth) / 2;
  // A tall sleeper is moved footward, to keep their hat in the box.
  const fromGround = ([x, y]: Point): Point => (lying ? [x - (torso - 0.9) * 70, y * girth] : [x * spread, y * legs]);
  const throat = step(fromGround(posture.stance.waist), lean - Math.PI / 2, WAIST * torso + mood.shrug / 2);
  const fromThroat = ([x, y]: Point): Point => step(step(throat, lean, x * girth), lean + Math.PI / 2, y * torso);
  const place = (arm: Arm, shoulderX: number, holdsWand: boolean): PlacedArm => {
    const [elbow, wrist] = [fromThroat(arm.elbow), fromThroat(arm.wrist)];
    const palm = step(wrist, heading(elbow, wrist), PALM);
    const placed = { ...arm, shoulder: fromThroat([shoulderX, 17 - mood.shrug / 2]), elbow, wrist, palm };
    if (!holdsWand || arm.aim === undefined) return placed;
    return { ...placed, grip: 'fist', wandTip: step(palm, arm.aim, WAND) };
  };
  const leading = place(posture.leading, 20, armed);
  return {
    expression: spec.blink ? blinking(mood) : mood,
    stance: posture.stance,
    lying,
    fromGround,
    belt: [fromThroat([-25, WAIST - 4]), fromThroat([24, WAIST - 4])],
    throat,
    lean,
    head: step(fromThroat([0, mood.shrug * 0.7 - (look.build.head < 0.95 ? 7 : 3)]), tilt - Math.PI / 2, 46 * head),
    tilt,
    leading: spec.pose === 'reach' ? reaching(leading, 80 * torso) : leading,
    trailing: place(posture.trailing, -22, armed && spec.pose === 'reach'),
  };
}
