import { stepsOf } from '../../art/figures/gestures.ts';
import { postureFor } from '../../art/figures/poses.ts';
import type { Posture } from '../../art/figures/posture.ts';
import type { FigureSpec } from '../../art/types.ts';
import type { Gesture, Pose } from '../../engine/vocabulary.ts';

/** How a figure should be, once it has stopped moving. */
export interface Acting extends FigureSpec {
  /** Otherwise it stands in shade. */
  lit: boolean;
  /** How much of it is there, from 0 to 1. */
  presence?: number;
  /** The light of its wand: the hero's is their power's, and anyone else's is in their color. */
  wandLight?: { power?: string; color?: string; hero: boolean };
}

export type Heading = FigureSpec['facing'] | null;

const WALKING_POSES: readonly Pose[] = ['carry', 'hold', 'folded', 'think', 'handsBehind', 'handOnHeart', 'slump'];

/** Whoever walks stands up, and faces the way that they go. */
export function restFor(acting: Acting, heading: Heading): Posture {
  const pose = heading && !WALKING_POSES.includes(acting.pose) ? 'stand' : acting.pose;
  const walking = heading && { facing: heading, touching: undefined, isFromBehind: false };
  return postureFor({ ...acting, stool: acting.stool ?? true, pose, ...walking });
}

/** How someone is first seen. A face that is about to be unmasked is not given away. */
export function openingPosture(acting: Acting, gesture?: Gesture): Posture {
  const rest = restFor(acting, null);
  return { ...rest, head: (gesture && stepsOf(gesture, rest)[0]?.to.head) || rest.head };
}

/** Milliseconds. Sitting down or getting up takes longer than a change of emotion. */
export function easeBetween(from: Posture, to: Posture): number {
  return 340 + Math.min(300, 3 * Math.abs(from.waist[1] - to.waist[1]));
}
