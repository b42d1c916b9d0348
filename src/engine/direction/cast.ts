/** Who is on the stage after a line, and how each of them stands, feels and faces. */
import { lookUp, type Story } from '../story.ts';
import { type Emotion, MAX_ON_STAGE, type Pose, WAND } from '../vocabulary.ts';
import { marksFor } from './marks.ts';
import type { FigureState, LineInScene, Mark } from './types.ts';

/** Who spoke last, and to whom. */
export interface Speech {
  speaker: string;
  listener?: string;
}

// biome-ignore format: a short table
const POSE_FOR: Partial<Record<Emotion, Pose>> = {
  afraid: 'recoil', shocked: 'recoil', angry: 'folded', wary: 'think', puzzled: 'think', awed: 'reach',
  tender: 'handOnHeart', ashamed: 'handsBehind', grieving: 'slump', weary: 'slump',
};
/** Someone who is down stays down until a line stands them up, or they walk. */
export const LOW_POSES: readonly Pose[] = ['kneel', 'sit', 'seated', 'asleep'];
const LADEN_POSES: readonly Pose[] = ['carry', 'hold'];

export function newcomer(id: string, mark: Mark): FigureState {
  return {
    id,
    mark,
    emotion: 'neutral',
    pose: 'stand',
    lit: true,
    turnedAway: false,
    presence: 1,
    unmasked: false,
  };
}

/** These people on their marks. Whoever was there before stays as they were. */
export function placed(
  story: Story,
  ids: string[],
  before: FigureState[],
  written: Record<string, string> = {},
): FigureState[] {
  const present = ids.filter((id) => lookUp(story.characters, id)?.figure !== undefined);
  const isPerson = (id: string): boolean => lookUp(story.characters, id) !== undefined;
  const marks = marksFor(present, new Map(before.map(({ id, mark }) => [id, mark])), written, isPerson);
  return present.flatMap((id) => {
    const mark = marks.get(id);
    return mark ? { ...(before.find((it) => it.id === id) ?? newcomer(id, mark)), mark } : [];
  });
}

/** From left to right. On a full stage, someone who joins takes the last place. */
export function presentAfter(story: Story, cast: FigureState[], { line }: LineInScene): string[] {
  const speaking = line.speaker && !line.offstage ? [line.speaker] : [];
  let ids = line.cast ?? cast.map(({ id }) => id);
  const isStaying = (id: string): boolean => !lookUp(line.exit ?? {}, id);
  ids = ids.filter(isStaying);
  for (const id of [...Object.keys(line.enter ?? {}), ...speaking].filter(isStaying)) {
    if (ids.includes(id) || !lookUp(story.characters, id)?.figure) continue;
    const others = ids.slice(0, MAX_ON_STAGE - 1);
    ids = lookUp(line.enter ?? {}, id) === 'left' ? [id, ...others] : [...others, id];
  }
  return ids;
}

/** Someone who joins the cast by unmasking was there all along, as the one who leaves it. */
export function revealed(cast: FigureState[], ids: string[], { line }: LineInScene): FigureState[] {
  const id = ids.find((it) => line.gestures?.[it] === 'unmask' && !cast.some((figure) => figure.id === it));
  const masked = cast.find((figure) => !ids.includes(figure.id));
  return cast.map((figure) => (id && figure === masked ? { ...figure, id } : figure));
}

export function heroIn(story: Story, cast: FigureState[]): string | undefined {
  return cast.find(({ id }) => lookUp(story.characters, id)?.hero)?.id;
}

/** Unless the script says, a speaker answers whoever spoke to them, or goes on as they began, or addresses the hero. */
export function listenerOf(
  story: Story,
  cast: FigureState[],
  { line, aside }: LineInScene,
  last?: Speech,
): string | undefined {
  const slot = cast.find(({ id }) => id === line.speaker)?.mark.slot ?? 0;
  const others = cast.filter(({ id }) => id !== line.speaker);
  const [nearest] = others.toSorted((a, b) => Math.abs(a.mark.slot - slot) - Math.abs(b.mark.slot - slot));
  const answered = last?.listener === line.speaker ? last?.speaker : undefined;
  const continued = last?.speaker === line.speaker ? last?.listener : undefined;
  return [line.to, aside?.person, answered, continued, heroIn(story, cast), last?.speaker, nearest?.id].find((id) =>
    others.some((it) => it.id === id),
  );
}

function poseAfter(figure: FigureState, emotion: Emotion, { line }: LineInScene): Pose {
  const speaks = figure.id === line.speaker;
  const written = (speaks ? line.pose : undefined) ?? line.poses?.[figure.id];
  const isCarrying = figure.touching?.kind === 'carry';
  const staysDown = LOW_POSES.includes(figure.pose) && !line.marks?.[figure.id] && !isCarrying;
  const isUnmoved = !speaks && emotion === figure.emotion && !LOW_POSES.includes(figure.pose);
  if (written || staysDown) return written ?? figure.pose;
  if (figure.touching) return 'stand';
  return isUnmoved || LADEN_POSES.includes(figure.pose) ? figure.pose : (POSE_FOR[emotion] ?? 'stand');
}

/** `speech` is this line's, if its speaker is on the stage. */
export function acted(
  figure: FigureState,
  lineInScene: LineInScene,
  speech: Speech | undefined,
  hero: string | undefined,
): FigureState {
  const { id } = figure;
  const { line } = lineInScene;
  const speaks = id === line.speaker;
  const gesture = line.gestures?.[id];
  const emotion = (speaks ? line.emotion : undefined) ?? line.moods?.[id] ?? figure.emotion;
  const takesWand = id === hero && (lineInScene.givesWand || line.effect === 'power');
  const wentTo = line.marks?.[id];
  return {
    ...figure,
    emotion,
    pose: takesWand ? 'cast' : poseAfter(figure, emotion, lineInScene),
    lit: speaks || !speech || figure.touching?.other === speech.speaker,
    toward: speech ? (speaks ? speech.listener : speech.speaker) : (wentTo ?? figure.toward),
    turnedAway: gesture === 'turnAway' || (figure.turnedAway && !speaks && !gesture && !wentTo),
    presence: line.presence?.[id] ?? figure.presence,
    unmasked: figure.unmasked || gesture === 'unmask',
    holds: id === hero && lineInScene.givesWand ? WAND : figure.holds,
    isFromBehind: line.back?.[id] ?? (figure.isFromBehind && !wentTo),
  };
}
