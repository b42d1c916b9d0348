/** Whether the camera holds, cuts or moves. */
import { BURST_AT } from '../../art/effects/built-in.ts';
import { clearHeight, isSameView, type View, wideView } from '../../art/frame.ts';
import { isSameState, type SettingState } from '../../engine/direction/picture.ts';
import type { Cue } from '../../engine/direction/types.ts';
import type { CameraPlan, FramedPicture, PictureChange, Timing } from './types.ts';

const TIMINGS: Partial<Record<Cue['transition'], Timing>> = {
  push: { duration: 1500, ease: 'Sine.easeInOut' },
  settle: { duration: 1800, ease: 'Sine.easeOut' },
  pan: { duration: 850, ease: 'Cubic.easeInOut' },
};
/** The camera stays with the hero while the power gathers, and is thrown back when it goes off. */
const THROWN: Timing = { delay: BURST_AT, duration: 1100, ease: 'Quart.easeOut' };
/** A new setting is opened out slowly, from its heights to its whole. */
const ESTABLISHING: Timing = { duration: 3000, ease: 'Sine.easeInOut' };

function timingOf({ before, cue }: PictureChange): Timing | undefined {
  const timing = cue && TIMINGS[cue.transition];
  if (!timing) return undefined;
  if (!before) return ESTABLISHING;
  return cue.effect === 'power' ? THROWN : timing;
}

function isSameShot(a: FramedPicture, b: FramedPicture): boolean {
  const subjects = ({ picture: { shot } }: FramedPicture): string => [...shot.people, shot.thing].join();
  return (
    a.framing.focus === b.framing.focus && isSameView(a.framing.view, b.framing.view) && subjects(a) === subjects(b)
  );
}

/** The state in which a detail is first seen, if it has just changed. */
export function formerStateOf({ before, after, cue }: PictureChange): SettingState | undefined {
  const hasChanged = cue && before && after.framing.focus === 'detail' && !isSameState(before.picture, after.picture);
  return hasChanged ? before.picture : undefined;
}

/** Where something that ends at `view` begins, in a move that opens with a cut. */
export function openingView(view: View, { before, after: { framing, viewport } }: PictureChange): View {
  const x = viewport.width / 2;
  const [y, zoom] = !before && framing.focus === 'wide' ? [0, 1.35] : [clearHeight(viewport) / 2, 0.94];
  return { x: x + (view.x - x) * zoom, y: y + (view.y - y) * zoom, scale: view.scale * zoom };
}

/** A closer shot opens a little of the way back to the wide one, which never shows past the setting's edges. */
function openingOfSetting(change: PictureChange): View {
  const { framing, viewport } = change.after;
  if (framing.focus === 'wide') return openingView(framing.view, change);
  const along = (key: keyof View): number => framing.view[key] + 0.06 * (wideView(viewport)[key] - framing.view[key]);
  return { x: along('x'), y: along('y'), scale: along('scale') };
}

export function planCamera(change: PictureChange, mayMove: boolean): CameraPlan {
  const { before, after, cue } = change;
  if (cue && before && isSameShot(before, after)) return { kind: 'hold' };
  const timing = timingOf(change);
  if (!timing || !mayMove || formerStateOf(change)) return { kind: 'cut' };
  if (!before || cue?.transition === 'settle')
    return { kind: 'move', timing, cost: 'plain', from: openingOfSetting(change) };
  const isRefocusing = (before.framing.focus === 'soft') !== (after.framing.focus === 'soft');
  return { kind: 'move', timing, cost: isRefocusing ? 'refocusing' : 'plain' };
}

export function hasCut(camera: CameraPlan): boolean {
  return camera.kind === 'cut' || (camera.kind === 'move' && camera.from !== undefined);
}
