/** Acting for two. Each faces the other, so a point at x for one is at `gap` - x for the other. */
import type { Touch } from '../../engine/vocabulary.ts';
import type { FigureSpec } from '../types.ts';
import { type Arm, armTo, leadingArm, trailingArm } from './arm-poses.ts';
import { lookFor } from './looks.ts';
import { between, type Point } from './pen.ts';
import type { Posture } from './posture.ts';
import { TRUNK } from './props.ts';
import { onTorso, type Skeleton, skeletonFor } from './skeleton.ts';
import { STANCES, type Stance } from './stances.ts';

export interface TouchPose {
  kind: Touch | 'give';
  /** This is the one who does it. */
  leads: boolean;
  other: Pick<FigureSpec, 'look' | 'pose' | 'emotion'>;
}

/** The middles of two faces that are cheek to cheek. */
const CHEEKS = 97;
/** How far an arm that is held out reaches from the throat, in the standard figure. */
const ARM = 72;

/** The body leans as the touch needs, whatever the mood, so that a change of heart does not pull two people apart. */
function braced(posture: Posture, kind: TouchPose['kind']): Posture {
  const { folded }: Stance = STANCES[posture.stance];
  if (posture.stance === 'lie') return posture;
  if (kind === 'embrace') return { ...posture, lean: folded ? 0.12 : -0.02, tilt: -0.1, shrug: 3 };
  return { ...posture, lean: kind === 'carry' ? -0.08 : folded ? 0.14 : 0.02, tilt: posture.tilt / 2, shrug: 0 };
}

function gapOf(kind: TouchPose['kind'], one: Posture, other: Posture): number {
  const [a, b] = [skeletonFor(one), skeletonFor(other)];
  const [own, theirs] = [lookFor(one.look).build, lookFor(other.look).build];
  const throats = a.throat[0] + b.throat[0];
  const drop = Math.abs(a.throat[1] - b.throat[1]);
  const cheeks = (CHEEKS * (own.head + theirs.head)) / 2;
  const heads = (apart: number): number =>
    a.head[0] + b.head[0] + Math.sqrt(Math.max(0, apart ** 2 - (0.45 * (a.head[1] - b.head[1])) ** 2));
  if (kind === 'embrace') return Math.max(throats + 24 * (own.girth + theirs.girth), heads(cheeks));
  if (kind === 'shoulder') return Math.max(throats + 52 * (own.girth + theirs.girth) - drop / 4, heads(cheeks + 26));
  if (kind === 'carry') return throats + TRUNK.width + 64 * (own.girth + theirs.girth);
  return throats + 2 * ARM + 8 + (kind === 'give' ? 26 : 0);
}

/** The distance between their feet. */
export function gapBetween(kind: TouchPose['kind'], one: Posture, other: Posture): number {
  return Math.round(gapOf(kind, braced(one, kind), braced(other, kind)));
}

/** The shorter is drawn in front, and in an embrace has the other's arm drawn round them. */
export function isInFront(one: Posture, other: Posture, leads: boolean): boolean {
  const rise = skeletonFor(braced(one, 'embrace')).head[1] - skeletonFor(braced(other, 'embrace')).head[1];
  return Math.abs(rise) < 1 ? leads : rise > 0;
}

function armsFor({ kind, leads }: TouchPose, own: Posture, other: Posture, gap: number): Partial<Posture> {
  const [mine, theirs] = [skeletonFor(own), skeletonFor(other)];
  const { girth, torso } = lookFor(other.look).build;
  const across = ([x, y]: Point): Point => [gap - x, y];
  /** A point of the other's torso, so far toward their back and down from their throat. */
  const onOther = (back: number, down: number): Point => {
    const [x, y] = across(between(theirs.throat, theirs.waist, down / 72));
    return [x + back * girth, y];
  };
  const lead = (goal: Point, rest: Partial<Arm>): Arm => ({
    ...armTo('leading', onTorso(own, goal)),
    behind: true,
    ...rest,
  });
  const level = (share: number): number => {
    const height = ({ throat, waist }: Skeleton): number => between(throat, waist, share)[1];
    return (height(mine) + height(theirs)) / 2;
  };
  const middle = (gap + mine.throat[0] - theirs.throat[0]) / 2;
  if (kind === 'embrace') {
    const isFront = isInFront(own, other, leads);
    // The taller holds the shoulders, and the shorter holds whatever is level with their own chest.
    const down = isFront ? Math.min(84, Math.max(50, (mine.throat[1] + 44 - theirs.throat[1]) / torso)) : 27;
    return {
      trailing: { ...armTo('trailing', onTorso(own, onOther(isFront ? 12 : 14, down)), 18), grip: 'soft' },
      leading: isFront ? leadingArm('back') : lead(onOther(26, 50), { grip: 'soft' }),
    };
  }
  if (kind === 'shoulder') return leads ? { leading: lead(onOther(-23, 15), { grip: 'soft' }) } : {};
  if (kind === 'give')
    return { leading: lead([middle - 9, level(0.62)], { grip: 'cup', holds: leads ? 'thing' : undefined }) };
  if (kind === 'hand')
    return { leading: lead([middle - 2, level(0.82) + (leads ? -1 : 2)], { grip: leads ? 'soft' : 'cup' }) };
  const handle: Point = [middle - TRUNK.width / 2 - 7, level(1.12)];
  return {
    leading: lead(handle, { grip: 'fist', holds: leads ? 'load' : undefined }),
    trailing: trailingArm('clench'),
  };
}

export function touched(alone: Posture, otherAlone: Posture, touching: TouchPose): Posture {
  const { kind, leads } = touching;
  const [own, other] = [braced(alone, kind), braced(otherAlone, kind)];
  const gap = gapBetween(kind, alone, otherAlone);
  const posture = { ...own, isTouching: true, armed: false, reach: 0, ...armsFor(touching, own, other, gap) };
  if (kind !== 'embrace' || !isInFront(own, other, leads)) return posture;
  const arms = armsFor({ ...touching, leads: !leads }, other, own, gap);
  return { ...posture, embracer: { posture: { ...other, ...arms, armed: false, reach: 0 }, gap } };
}
