/** Has the stage's own planner say how each frame of a storyboard is reached. */
import type { Viewport } from '../../src/art/frame.ts';
import { magicFor } from '../../src/art/magic.ts';
import type { OwnArt } from '../../src/art/own/pictures.ts';
import { spotsOf } from '../../src/art/planes.ts';
import type { Picture } from '../../src/engine/direction/picture.ts';
import { effectsOf } from '../../src/engine/direction/types.ts';
import { layOutPicture, planTransition } from '../../src/scenes/plan/transition.ts';
import type { FramedPicture, TransitionPlan } from '../../src/scenes/plan/types.ts';
import type { StoryboardFrame } from './storyboard-frames.ts';

export interface PlannedFrame extends StoryboardFrame {
  plan: TransitionPlan;
  /** The shot, and what happens in it, in a few words. */
  direction: string;
}

function describe({ picture: { shot }, isNew }: StoryboardFrame, plan: TransitionPlan, before?: Picture): string {
  const { camera, cue, actors, exits, dissolve } = plan;
  const subject = shot.spot ?? shot.thing ?? shot.people.join('+');
  const walks = actors.flatMap(({ kind, framed: { figure } }) => {
    const enters = dissolve || !before?.cast.some(({ id }) => id === figure.id);
    return kind === 'walk' ? `${enters ? '+' : '→'}${figure.id}` : [];
  });
  return [
    isNew ? `${shot.kind} ${subject}`.trim() : '·',
    (camera.kind === 'move' || dissolve === 'throughDark') && `(${cue?.transition})`,
    ...walks,
    ...exits.map(({ id }) => `−${id}`),
    ...actors.map(({ gesture }) => gesture),
    ...effectsOf(cue).map((effect) => `*${effect}`),
  ]
    .filter(Boolean)
    .join(' ');
}

async function layOut(picture: Picture, size: Viewport, art: OwnArt): Promise<FramedPicture> {
  const setting = await art.setting(picture.setting);
  const spots = setting && spotsOf({ ...picture, id: picture.setting, setting, size, magic: magicFor(picture.power) });
  return layOutPicture(picture, { light: setting?.light ?? { color: '', from: 'left' }, spots: spots ?? {} }, size);
}

/** The frames are those of one route, in order. */
export async function planFrames(frames: StoryboardFrame[], size: Viewport, art: OwnArt): Promise<PlannedFrame[]> {
  const planned: PlannedFrame[] = [];
  for (const frame of frames) {
    const before = frame.before ?? planned.at(-1)?.picture;
    const last = before && (await layOut(before, size, art));
    const plan = planTransition(last, await layOut(frame.picture, size, art), frame.picture.cue);
    planned.push({ ...frame, plan, direction: describe(frame, plan, before) });
  }
  return planned;
}
