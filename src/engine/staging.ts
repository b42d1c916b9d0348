/** What the lines read so far put in the picture and in the air. */
import type { Line } from './schema.ts';
import { bookOf, lookUp, type Scene, type Story } from './story.ts';
import { type Emotion, type LineEffect, MAX_ON_STAGE, type Pose } from './vocabulary.ts';

export interface Actor {
  id: string;
  emotion: Emotion;
  pose: Pose;
  lit: boolean;
}

export interface Staging {
  bg: string;
  caption: string;
  bgm: string;
  cast: Actor[];
}

const EMOTION_CUES: [Emotion, RegExp][] = [
  ['afraid', /\b(afraid|scared|frightened|trembl\w+|run!)/i],
  ['angry', /\b(how dare|snaps|furious|liar|shouts)\b/i],
  ['sad', /\b(sorry|tears|cries|crying|miss (her|him|you))\b/i],
  ['happy', /\b(thank you|laughs?|grins?|smiles?|wonderful)\b/i],
  ['awed', /\b(beautiful|look at (it|that)|impossible)\b/i],
  ['determined', /\b(I will|we will|I promise|I won’t)\b|!/i],
  ['wary', /\b(careful|whispers?)\b|\?/i],
];

const POSE_FOR: Partial<Record<Emotion, Pose>> = { afraid: 'recoil', angry: 'folded', wary: 'think', awed: 'reach' };
const EFFECT_FOR: Partial<Record<Emotion, LineEffect>> = { angry: 'shake', afraid: 'darken', awed: 'sparks' };
/** Someone who is on the ground stays there until a line stands them up. */
const LASTING_POSES: Pose[] = ['kneel', 'sit', 'asleep'];

export function emotionOf(line: Line): Emotion {
  return line.emotion ?? EMOTION_CUES.find(([, cue]) => cue.test(line.text))?.[0] ?? 'neutral';
}

/** An emotion brings its effect only when it is exclaimed; otherwise every tense scene would shudder throughout. */
export function effectOf(line: Line): LineEffect | undefined {
  return line.effect ?? (line.speaker && line.text.includes('!') ? EFFECT_FOR[emotionOf(line)] : undefined);
}

export function musicOf(story: Story, scene: Scene): string {
  const book = bookOf(story, scene.book);
  return scene.bgm ?? lookUp(book.chapterMusic ?? {}, scene.chapter) ?? book.bgm;
}

function enter(id: string): Actor {
  return { id, emotion: 'neutral', pose: 'stand', lit: true };
}

function direct(actor: Actor, line: Line, speakerOnStage: boolean): Actor {
  const speaks = actor.id === line.speaker;
  const emotion = speaks ? emotionOf(line) : (line.moods?.[actor.id] ?? actor.emotion);
  const keepsPose = LASTING_POSES.includes(actor.pose) || (!speaks && emotion === actor.emotion);
  const written = (speaks ? line.pose : undefined) ?? line.poses?.[actor.id];
  const pose = written ?? (keepsPose ? actor.pose : (POSE_FOR[emotion] ?? 'stand'));
  return { id: actor.id, emotion, pose, lit: speaks || !speakerOnStage };
}

/** The stage as the scene opens, and then after each line. */
export function momentsOf(story: Story, scene: Scene, lines: readonly Line[]): [Staging, ...Staging[]] {
  const hasFigure = (id: string): boolean => lookUp(story.characters, id)?.figure !== undefined;
  let { bg, caption } = scene;
  let bgm = musicOf(story, scene);
  let cast = (scene.cast ?? []).filter(hasFigure).map(enter);
  const moment = (): Staging => ({ bg, caption, bgm, cast: lookUp(story.backgrounds, bg)?.composed ? [] : cast });
  const moments: [Staging, ...Staging[]] = [moment()];
  for (const line of lines) {
    const staying = line.bg && line.bg !== bg ? [] : cast;
    const ids = line.cast ?? cast.map((actor) => actor.id);
    const joins = line.speaker && !line.offstage && !ids.includes(line.speaker) ? line.speaker : '';
    const present = (hasFigure(joins) ? [...ids.slice(0, MAX_ON_STAGE - 1), joins] : ids).filter(hasFigure);
    cast = present
      .map((id) => staying.find((actor) => actor.id === id) ?? enter(id))
      .map((actor) => direct(actor, line, present.includes(line.speaker ?? '')));
    bg = line.bg ?? bg;
    caption = line.caption ?? caption;
    bgm = line.bgm ?? bgm;
    moments.push(moment());
  }
  return moments;
}

export function stagingOf(story: Story, scene: Scene, lines: readonly Line[]): Staging {
  const [opening, ...later] = momentsOf(story, scene, lines);
  return later.at(-1) ?? opening;
}

/** The setting that stands for a scene in the gallery. */
export function frameOf(scene: Scene): string {
  return scene.ending?.picture ?? scene.bg;
}
