/** Decides how one picture becomes the next. It is pure: the stage and the storyboard both play what it returns. */

import type { Viewport } from '../../art/frame.ts';
import { framingOf, type SettingFacts } from '../../art/framing.ts';
import type { Picture } from '../../engine/direction/picture.ts';
import type { Cue } from '../../engine/direction/types.ts';
import { planActors, planExits } from './actors.ts';
import { formerStateOf, hasCut, planCamera } from './camera.ts';
import type { FramedPicture, TransitionPlan } from './types.ts';

export function layOutPicture(picture: Picture, facts: SettingFacts, viewport: Viewport): FramedPicture {
  return { picture, viewport, spots: facts.spots, framing: framingOf(picture, facts, viewport) };
}

/** Without `mayMove`, the camera cuts where it would have moved. */
export function planTransition(
  last: FramedPicture | undefined,
  after: FramedPicture,
  lineCue: Cue | undefined,
  mayMove = true,
): TransitionPlan {
  // A first picture has nothing to be reached from, and one that is shown again has played its cue.
  const cue = last && last.picture !== after.picture ? lineCue : undefined;
  const isFade = cue?.transition === 'fade';
  const before = last?.picture.setting === after.picture.setting && !isFade ? last : undefined;
  const change = { before, after, cue };
  const camera = planCamera(change, mayMove);
  const dissolve = isFade ? 'throughDark' : 'across';
  return {
    cue,
    camera,
    hasCut: hasCut(camera),
    dissolve: cue && !before ? dissolve : undefined,
    formerState: formerStateOf(change),
    actors: planActors(change, camera),
    exits: planExits(change, camera),
  };
}
