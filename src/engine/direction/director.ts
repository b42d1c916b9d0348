/** Directs a scene, line by line. Each line's end state follows from the lines before it, and from nothing else. */
import { lookUp, type Scene, type Story } from '../story.ts';
import { type Address, acted, heroIn, LOW_POSES, listenerOf, placed, presentAfter, revealed } from './cast.ts';
import { isSamePlace } from './marks.ts';
import { type Action, chooseShot, chooseTransition, isSameSubject, type Take } from './shots.ts';
import { type Cue, type FigureState, type Moment, type Shot, WIDE } from './types.ts';
import { possibleShot, writtenShot } from './written-shot.ts';

export interface Direction {
  bg: string;
  /** Nobody, where the setting has its people painted in. */
  cast: FigureState[];
  shot: Shot;
  cue: Cue;
}

/** What the director carries from line to line. */
interface Stage {
  bg: string;
  cast: FigureState[];
  take: Take;
  cue: Cue;
  last?: Address;
  /** How things stood when the aside in hand was opened. */
  beforeAside?: Stage;
}

const CUT: Cue = { transition: 'cut', enter: {}, exit: {}, gestures: {} };

function visibleCast(story: Story, { bg, cast }: Pick<Stage, 'bg' | 'cast'>): FigureState[] {
  return lookUp(story.backgrounds, bg)?.composed ? [] : cast;
}

function hasMoved(before: FigureState[], after: FigureState[]): boolean {
  const isAsBefore = ({ id, mark, pose }: FigureState): boolean =>
    before.some(
      (it) => it.id === id && isSamePlace(it.mark, mark) && LOW_POSES.includes(it.pose) === LOW_POSES.includes(pose),
    );
  return before.length !== after.length || !after.every(isAsBefore);
}

/** The two of a two-shot face each other, unless one of them is attending to a third who speaks. */
function facingIn({ kind, people }: Shot, cast: FigureState[], address: Address | undefined): FigureState[] {
  if (kind !== 'two' || address) return cast;
  return cast.map((it) => (people.includes(it.id) ? { ...it, toward: people.find((id) => id !== it.id) } : it));
}

function after(story: Story, stage: Stage, moment: Moment): Stage {
  if (moment.returns) return { ...(stage.beforeAside ?? stage), cue: CUT };
  const { line, aside } = moment;
  const bg = line.bg ?? stage.bg;
  const ids = presentAfter(story, stage.cast, moment);
  const onMarks = placed(story, ids, bg === stage.bg ? revealed(stage.cast, ids, moment) : [], line.marks);
  const hero = heroIn(story, onMarks);
  const speaker = onMarks.find(({ id }) => id === line.speaker)?.id;
  const address = speaker ? { speaker, listener: listenerOf(story, onMarks, moment, stage.last) } : undefined;
  const cast = onMarks.map((figure) => acted(figure, moment, address, hero));

  const seen = visibleCast(story, { bg, cast });
  const action: Action = {
    moment,
    hero,
    address,
    cast: seen,
    last: stage.last,
    arrives: stage.take.lines === 0 || bg !== stage.bg,
    opensAside: aside !== undefined && !stage.beforeAside,
    moves: hasMoved(visibleCast(story, stage), seen),
  };
  const written = writtenShot(story, bg, action);
  const chosen = possibleShot(story, bg, written ?? chooseShot(stage.take, action), action);
  const pushesOn = line.transition === 'push' && isSameSubject(chosen, stage.take.shot);
  const shot = pushesOn ? { ...chosen, tight: true } : chosen;
  const isHeld = !written && !action.arrives && isSameSubject(shot, stage.take.shot);
  return {
    bg,
    cast: facingIn(shot, cast, address),
    take: isHeld ? { ...stage.take, shot, lines: stage.take.lines + 1 } : { shot, lines: 1, written: Boolean(written) },
    cue: {
      transition: line.transition ?? chooseTransition(stage.take.shot, shot, action),
      enter: line.enter ?? {},
      exit: line.exit ?? {},
      gestures: line.gestures ?? {},
      speaker: line.speaker,
      effect: line.effect,
    },
    last: address ?? stage.last,
    beforeAside: aside && (stage.beforeAside ?? stage),
  };
}

/** The stage as the scene opens, and then after each line. */
export function direct(story: Story, scene: Scene, moments: readonly Moment[]): [Direction, ...Direction[]] {
  const shown = (it: Stage): Direction => ({
    bg: it.bg,
    cast: visibleCast(story, it),
    shot: it.take.shot,
    cue: it.cue,
  });
  const cast = placed(story, scene.cast ?? [], [], scene.marks);
  let stage: Stage = { bg: scene.bg, cast, take: { shot: WIDE, lines: 0, written: false }, cue: CUT };
  const directions: [Direction, ...Direction[]] = [shown(stage)];
  for (const moment of moments) {
    stage = after(story, stage, moment);
    directions.push(shown(stage));
  }
  return directions;
}
