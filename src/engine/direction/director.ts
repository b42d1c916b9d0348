/** Directs a scene, line by line. Each line's end state follows from the lines before it, and from nothing else. */
import { lookUp, type Scene, type Story } from '../story.ts';
import { acted, heroIn, LOW_POSES, listenerOf, placed, presentAfter, revealed, type Speech } from './cast.ts';
import { isSameMark } from './marks.ts';
import { chooseShot, chooseTransition, type HeldShot, isSameSubject, type LineContext } from './shots.ts';
import { marksWithTouches, withThings, withTouches } from './touching.ts';
import { type Cue, type FigureState, type LineInScene, type Shot, WIDE } from './types.ts';
import { possibleShot, writtenShot } from './written-shot.ts';

export interface Direction {
  bg: string;
  /** Nobody, where the setting has its people painted in. */
  cast: FigureState[];
  shot: Shot;
  cue: Cue;
  /** The facts that the scene or its lines have written. */
  scenery?: string[];
}

/** What the director carries from line to line. */
interface DirectorState {
  bg: string;
  /** A setting that covers the stage for one line. */
  picture?: string;
  cast: FigureState[];
  /** Everyone who has been on in this scene, as they were last seen. */
  seen: FigureState[];
  dress: Record<string, string>;
  scenery?: string[];
  held: HeldShot;
  cue: Cue;
  last?: Speech;
  /** How things stood when the current aside was opened. */
  beforeAside?: DirectorState;
}

const CUT: Cue = { transition: 'cut', enter: {}, exit: {}, gestures: {} };

function visibleCast(story: Story, { bg, cast }: Pick<DirectorState, 'bg' | 'cast'>): FigureState[] {
  return lookUp(story.backgrounds, bg)?.composed ? [] : cast;
}

function hasMoved(before: FigureState[], after: FigureState[]): boolean {
  const isAsBefore = ({ id, mark, pose }: FigureState): boolean =>
    before.some(
      (it) => it.id === id && isSameMark(it.mark, mark) && LOW_POSES.includes(it.pose) === LOW_POSES.includes(pose),
    );
  return before.length !== after.length || !after.every(isAsBefore);
}

/** The two of a two-shot face each other, unless one of them is attending to a third who speaks. */
function facingIn({ kind, people }: Shot, cast: FigureState[], speech: Speech | undefined): FigureState[] {
  if (kind !== 'two' || speech) return cast;
  return cast.map((it) => (people.includes(it.id) ? { ...it, toward: people.find((id) => id !== it.id) } : it));
}

/** Whoever comes back, or is found in a new setting, feels as they did and still has what they held. */
function resumed(cast: FigureState[], staying: FigureState[], seen: FigureState[]): FigureState[] {
  return cast.map((figure) => {
    const last = staying.some(({ id }) => id === figure.id) ? undefined : seen.find(({ id }) => id === figure.id);
    return last ? { ...figure, emotion: last.emotion, holds: last.holds, unmasked: last.unmasked } : figure;
  });
}

function dressedAndSeated(story: Story, { bg, cast, dress }: DirectorState): FigureState[] {
  const seats = lookUp(story.backgrounds, bg)?.seats ?? [];
  return visibleCast(story, { bg, cast }).map((it) => ({
    ...it,
    dress: lookUp(dress, it.id),
    hasSeat: it.mark.paces === 0 && seats.includes(it.mark.spot ?? ''),
  }));
}

function after(story: Story, stage: DirectorState, lineInScene: LineInScene): DirectorState {
  if (lineInScene.returns) return { ...(stage.beforeAside ?? stage), cue: CUT };
  const { line, aside } = lineInScene;
  const bg = line.bg ?? stage.bg;
  const ids = presentAfter(story, stage.cast, lineInScene);
  const staying = bg === stage.bg ? revealed(stage.cast, ids, lineInScene) : [];
  const arrived = resumed(placed(story, ids, staying, marksWithTouches(line, ids, staying)), staying, stage.seen);
  const onMarks = withTouches(withThings(arrived, line), line);
  const hero = heroIn(story, onMarks);
  const speaker = onMarks.find(({ id }) => id === line.speaker)?.id;
  const speech = speaker ? { speaker, listener: listenerOf(story, onMarks, lineInScene, stage.last) } : undefined;
  const cast = onMarks.map((figure) => acted(figure, lineInScene, speech, hero));

  const seen = visibleCast(story, { bg, cast });
  const context: LineContext = {
    lineInScene,
    hero,
    speech,
    cast: seen,
    last: stage.last,
    arrives: stage.held.lines === 0 || bg !== stage.bg,
    opensAside: aside !== undefined && !stage.beforeAside,
    moves: hasMoved(visibleCast(story, stage), seen),
  };
  const written = writtenShot(story, bg, context);
  const chosen = possibleShot(story, bg, written ?? chooseShot(stage.held, context), context);
  const pushesOn = line.transition === 'push' && isSameSubject(chosen, stage.held.shot);
  const shot = pushesOn ? { ...chosen, tight: true } : chosen;
  const isHeld = !written && !context.arrives && isSameSubject(shot, stage.held.shot);
  return {
    bg,
    picture: line.picture,
    cast: facingIn(shot, cast, speech),
    seen: [...cast, ...stage.seen.filter(({ id }) => !ids.includes(id))],
    dress: { ...stage.dress, ...line.dress },
    scenery: line.scenery ?? stage.scenery,
    held: isHeld ? { ...stage.held, shot, lines: stage.held.lines + 1 } : { shot, lines: 1, written: Boolean(written) },
    cue: {
      transition:
        line.transition ?? (line.picture || stage.picture ? 'cut' : chooseTransition(stage.held.shot, shot, context)),
      enter: line.enter ?? {},
      exit: line.exit ?? {},
      gestures: line.gestures ?? {},
      speaker: line.speaker,
      effect: line.effect,
    },
    last: speech ?? stage.last,
    beforeAside: aside && (stage.beforeAside ?? stage),
  };
}

/** The stage as the scene opens, and then after each line. */
export function direct(story: Story, scene: Scene, moments: readonly LineInScene[]): [Direction, ...Direction[]] {
  const shown = (it: DirectorState): Direction => ({
    bg: it.picture ?? it.bg,
    cast: it.picture ? [] : dressedAndSeated(story, it),
    shot: it.picture ? WIDE : it.held.shot,
    cue: it.cue,
    scenery: it.scenery,
  });
  const cast = placed(story, scene.cast ?? [], [], scene.marks).map((figure) => ({
    ...figure,
    presence: scene.presence?.[figure.id] ?? figure.presence,
  }));
  let stage: DirectorState = {
    bg: scene.bg,
    cast,
    seen: [],
    dress: scene.dress ?? {},
    scenery: scene.scenery,
    held: { shot: WIDE, lines: 0, written: false },
    cue: CUT,
  };
  const directions: [Direction, ...Direction[]] = [shown(stage)];
  for (const lineInScene of moments) {
    stage = after(story, stage, lineInScene);
    directions.push(shown(stage));
  }
  return directions;
}
