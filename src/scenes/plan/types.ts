import type { View, Viewport } from '../../art/frame.ts';
import type { FramedFigure, Framing } from '../../art/framing.ts';
import type { Spots } from '../../art/positions.ts';
import type { Picture, SettingState } from '../../engine/direction/picture.ts';
import type { Cue } from '../../engine/direction/types.ts';
import type { Gesture } from '../../engine/vocabulary.ts';

/** A picture, laid out for a canvas. */
export interface FramedPicture {
  picture: Picture;
  framing: Framing;
  viewport: Viewport;
  spots: Spots;
}

/** Of a tween, in milliseconds. */
export interface Timing {
  duration: number;
  ease: string;
  delay?: number;
}

/** A move that changes the focus resamples twice as much as any other. */
export type CameraCost = 'plain' | 'refocusing';

export type CameraPlan =
  | { kind: 'hold' | 'cut' }
  /** With `from`, the camera cuts to that view first. */
  | { kind: 'move'; timing: Timing; cost: CameraCost; from?: View };

/** How someone gets to their place in the new picture. With `from`, they are put there first. */
export type Travel =
  | { kind: 'stay' | 'appear' }
  /** They are carried along by the camera, and spend the timing's delay in going to `via`. */
  | { kind: 'glide'; timing: Timing; from?: View; via?: View }
  /** At a spot, such as a door, they come into sight. */
  | { kind: 'walk'; from?: View; isFromSpot?: boolean };

export type ActorPlan = Travel & {
  framed: FramedFigure;
  /** They snap to their new posture, with no easing. */
  snaps: boolean;
  gesture?: Gesture;
};

/** Someone who is seen to leave. Anyone else who has left the cast is simply gone. */
export interface ExitPlan {
  id: string;
  from?: View;
  to: View;
  isToSpot: boolean;
}

/** All that happens between one picture and the next. */
export interface TransitionPlan {
  /** Without one, the picture was not reached by reading on, and nothing is animated. */
  cue?: Cue;
  camera: CameraPlan;
  /** The first frame does not follow on from the last. */
  hasCut: boolean;
  dissolve?: 'across' | 'throughDark';
  /** A detail is first seen in this state, so that what vanishes or returns does so in sight. */
  formerState?: SettingState;
  actors: ActorPlan[];
  exits: ExitPlan[];
}

/** What the planner's parts are given. */
export interface PictureChange {
  /** Left out if the setting is new. */
  before?: FramedPicture;
  after: FramedPicture;
  cue?: Cue;
}
