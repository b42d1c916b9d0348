/** How each person comes on, crosses, is carried along by the camera, or leaves. */

import { clamp, halfWidth, isSameView, type View, type Viewport, wideView } from '../../art/frame.ts';
import { FIGURE_REACH, type FramedFigure, figureView, framingOf } from '../../art/framing.ts';
import { positionAt } from '../../art/positions.ts';
import { isSameMark } from '../../engine/direction/marks.ts';
import { hasCut, openingView } from './camera.ts';
import type { ActorPlan, CameraPlan, ExitPlan, FramedPicture, PictureChange, Timing, Travel } from './types.ts';

/** In a shot that is held, the camera follows someone who turns or stoops. */
const REFRAMING: Timing = { duration: 600, ease: 'Sine.easeInOut' };
/** Someone whose place shifts by fewer units than this has not crossed the stage. */
const LEAST_CROSSING = 8;
const LONGEST_STEP = 110;

function figureIn(picture: FramedPicture | undefined, id: string): FramedFigure | undefined {
  return picture?.framing.figures.find(({ figure }) => figure.id === id);
}

function beyondEdge(view: View, side: string, { width }: Viewport): View {
  const reach = 0.6 * FIGURE_REACH * view.scale;
  return { ...view, x: side === 'left' ? -reach : width + reach };
}

/** Where another place on the floor lies, in the shot that has this figure where it is. */
function viewOfOther(other: View, { place, view }: FramedFigure, { framing, viewport }: FramedPicture): View {
  if (framing.focus === 'wide') return figureView(wideView(viewport), other);
  const x = view.x + ((other.x - place.x) * view.scale) / place.scale;
  return { ...view, x: clamp(x, beyondEdge(view, 'left', viewport).x, beyondEdge(view, 'right', viewport).x) };
}

/** The far end of an entrance or an exit: a spot, a side, or else the nearer side. */
function offstage(way: string | undefined, framed: FramedFigure, after: FramedPicture): [View, isSpot: boolean] {
  const { spots, viewport } = after;
  const spot = spots[way ?? ''];
  if (spot) return [viewOfOther(positionAt(spot, halfWidth(viewport)), framed, after), true];
  const nearer = framed.view.x < viewport.width / 2 ? 'left' : 'right';
  return [beyondEdge(framed.view, way === 'left' || way === 'right' ? way : nearer, viewport), false];
}

function hasCrossed(was: FramedFigure, now: FramedFigure): boolean {
  const distance = Math.abs(was.place.x - now.place.x);
  // The step into a touch, or out of one, is too short to walk.
  if (was.figure.touching || now.figure.touching) return distance > LONGEST_STEP;
  return !isSameMark(was.figure.mark, now.figure.mark) || distance > LEAST_CROSSING;
}

/** While the power gathers, a close-up of the hero draws back to take in the wand. */
function gatheringView({ figure, spec }: FramedFigure, { before, after }: PictureChange): View | undefined {
  if (!figure.hero || before?.picture.shot.people.join() !== figure.id) return undefined;
  const picture = { ...after.picture, shot: { kind: 'detail' as const, people: [figure.id] } };
  const framing = framingOf(picture, { light: spec.light, spots: after.spots }, after.viewport);
  return figureIn({ ...after, framing }, figure.id)?.view;
}

function travelOf(now: FramedFigure, change: PictureChange, camera: CameraPlan): Travel {
  const { before, after, cue } = change;
  const { id } = now.figure;
  const was = figureIn(before, id);
  if (!cue) return { kind: 'appear' };

  // In a new setting, whoever has no entrance is already in place. Whoever appears by unmasking was there already.
  if (!was && now.inShot && (cue.enter[id] || (before && cue.gestures[id] !== 'unmask'))) {
    const [from, isFromSpot] = offstage(cue.enter[id], now, after);
    return { kind: 'walk', from, isFromSpot };
  }
  if (was && now.inShot && hasCrossed(was, now)) {
    if (camera.kind === 'hold') return { kind: 'walk' };
    // After a cut they are already walking in, since an empty shot would look like a fault.
    const from = viewOfOther(was.place, now, after);
    const { width } = after.viewport;
    if (hasCut(camera)) return { kind: 'walk', from: { ...from, x: clamp(from.x, 0.08 * width, 0.92 * width) } };
  }
  if (camera.kind === 'move' && (was || camera.from)) {
    const { timing } = camera;
    const via = timing.delay ? gatheringView(now, change) : undefined;
    return { kind: 'glide', timing, via, from: camera.from && openingView(now.view, change) };
  }
  if (!was || camera.kind !== 'hold' || !now.inShot) return { kind: 'appear' };
  return isSameView(was.view, now.view) ? { kind: 'stay' } : { kind: 'glide', timing: REFRAMING };
}

export function planActors(change: PictureChange, camera: CameraPlan): ActorPlan[] {
  const { before, after, cue } = change;
  return after.framing.figures.map((framed) => {
    const was = figureIn(before, framed.figure.id);
    // On a cut to or from a hand, the arm snaps to its pose.
    const wasSeen = was?.inShot && was.spec.showsPalm === framed.spec.showsPalm;
    const snaps = !cue || !was || !(wasSeen || camera.kind === 'move');
    return { ...travelOf(framed, change, camera), framed, snaps, gesture: cue?.gestures[framed.figure.id] };
  });
}

export function planExits({ before, after, cue }: PictureChange, camera: CameraPlan): ExitPlan[] {
  if (!before || !cue) return [];
  const isUnmasking = ({ figure: { id } }: FramedFigure): boolean =>
    !figureIn(before, id) && cue.gestures[id] === 'unmask';
  if (after.framing.figures.some(isUnmasking)) return [];
  return before.framing.figures.flatMap((was) => {
    const { id } = was.figure;
    const isSeen = after.framing.focus === 'wide' || (!hasCut(camera) && was.inShot);
    if (figureIn(after, id) || !isSeen) return [];
    const from = hasCut(camera) ? figureView(wideView(after.viewport), was.place) : undefined;
    const [to, isToSpot] = offstage(cue.exit[id], { ...was, view: from ?? was.view }, after);
    return { id, from, to, isToSpot };
  });
}
