/** Chooses each line's shot. A shot is held for a few lines, and left for a reason. */
import type { Emotion, Gesture, LineEffect } from '../vocabulary.ts';
import type { Speech } from './cast.ts';
import { touchesBegun } from './touching.ts';
import { type AsideSubject, type Cue, type FigureState, type LineInScene, type Shot, WIDE } from './types.ts';

/** The current shot. */
export interface HeldShot {
  shot: Shot;
  /** How many lines it has lasted. */
  lines: number;
  written: boolean;
}

/** What has just happened on the stage. */
export interface LineContext {
  lineInScene: LineInScene;
  cast: FigureState[];
  hero?: string;
  /** This line's, if its speaker is on the stage. */
  speech?: Speech;
  /** The one before. */
  last?: Speech;
  /** It opens the scene, or the setting has changed. */
  arrives: boolean;
  opensAside: boolean;
  /** Somebody came, went, crossed, sat down or got up. */
  moves: boolean;
}

// biome-ignore format: a word list
const STRONG: readonly Emotion[] = ['sad', 'afraid', 'angry', 'awed', 'tender', 'ashamed', 'grieving', 'shocked'];
const WHOLE_BODY: readonly Gesture[] = ['fall', 'jump', 'bow'];
const WHOLE_STAGE: readonly string[] = ['power', 'vanish', 'restore'] satisfies LineEffect[];
/** Lines after which a shot may be left for a better one, and after which it is stale. */
const SHORTEST = { chosen: 2, written: 3 };
const LONGEST: Record<Shot['kind'], number> = { wide: 3, two: 5, close: 3, detail: 1 };

export function closeOn(person: string | undefined): Shot {
  return person ? { kind: 'close', people: [person] } : WIDE;
}

export function twoOf(one: string | undefined, other: string | undefined): Shot {
  return one && other && one !== other ? { kind: 'two', people: [one, other].sort() } : closeOn(one ?? other);
}

export function isSameSubject(a: Shot, b: Shot): boolean {
  return a.kind === b.kind && a.spot === b.spot && a.thing === b.thing && a.people.join() === b.people.join();
}

function shows(shot: Shot, person: string): boolean {
  return shot.kind === 'wide' || (shot.kind !== 'detail' && shot.people.includes(person));
}

/** Those whom the line is written to land on, or who do something with it. */
function reactors({ lineInScene: { line }, cast }: LineContext): FigureState[] {
  return cast.filter(({ id }) => id !== line.speaker && (line.moods?.[id] || line.gestures?.[id] || line.poses?.[id]));
}

function forSpeech(held: HeldShot, context: LineContext, { speaker, listener }: Speech, mayLeave: boolean): Shot {
  const { shot, lines } = held;
  const reacting = reactors(context);
  const [reactor] = reacting;
  const pair = twoOf(speaker, reactor?.id ?? listener);
  const isFelt =
    STRONG.includes(context.lineInScene.line.emotion ?? 'neutral') && !context.lineInScene.line.gestures?.[speaker];
  const goesOn = context.last?.speaker === speaker;
  if (reacting.length > 1) return WIDE;
  if (!shows(shot, speaker)) return isFelt && !reactor && shot.kind === 'two' && mayLeave ? closeOn(speaker) : pair;
  if (reactor && !shows(shot, reactor.id)) return pair;
  if (!mayLeave && (shot.kind !== 'wide' || held.written || !listener))
    return shot.kind === 'close' && goesOn ? { ...shot, tight: true } : shot;
  if (shot.kind === 'wide') return pair;
  if (shot.kind === 'close') return lines < LONGEST.close ? { ...shot, tight: true } : pair;
  if (listener && !shows(shot, listener)) return pair;
  // Once the speaker has been shown, the listener's reaction matters more.
  if (reactor) return goesOn && STRONG.includes(reactor.emotion) ? closeOn(reactor.id) : shot;
  if (isFelt || lines >= LONGEST.two) return closeOn(speaker);
  return goesOn ? { ...shot, tight: true } : shot;
}

function forNarration({ shot, lines, written }: HeldShot, context: LineContext, mayLeave: boolean): Shot {
  const { lineInScene, hero, last, cast } = context;
  const [found] = [...(lineInScene.line.evidence ?? []), ...(lineInScene.line.items ?? [])];
  if (shot.kind === 'detail' && (written || lineInScene.aside)) return shot;
  if (found) return { kind: 'detail', people: [], thing: found };
  const reacting = reactors(context);
  const [first, second] = reacting;
  if (reacting.length > 2) return WIDE;
  if (first && (mayLeave || !reacting.every(({ id }) => shows(shot, id)))) {
    if (second) return twoOf(first.id, second.id);
    if (STRONG.includes(first.emotion) && lineInScene.line.moods?.[first.id]) return closeOn(first.id);
    if (!shows(shot, first.id)) return twoOf(first.id, first.toward ?? hero);
  }
  if ((!mayLeave && shot.kind !== 'detail') || lines < LONGEST[shot.kind]) return shot;
  if (shot.kind !== 'wide') return WIDE;
  if (cast.length === 2) return twoOf(cast[0]?.id, cast[1]?.id);
  return last ? twoOf(last.speaker, last.listener) : closeOn(hero ?? cast[0]?.id);
}

function showsAll(shot: Shot, offered: AsideSubject[]): boolean {
  return offered.every(({ spot, person }) => (spot ? shot.kind === 'wide' : !person || shows(shot, person)));
}

/** The shot for a line that names none. */
export function chooseShot(held: HeldShot, context: LineContext): Shot {
  const { lineInScene, hero, speech, arrives, opensAside, moves } = context;
  const { line, aside, offered } = lineInScene;
  const { effect } = line;
  if (lineInScene.givesWand && hero) return { kind: 'detail', people: [hero] };
  if (opensAside && aside?.spot) return { kind: 'detail', people: [], spot: aside.spot };
  if (opensAside && aside?.person) return twoOf(aside.person, hero);
  const isLarge = Object.values(line.gestures ?? {}).some((gesture) => WHOLE_BODY.includes(gesture));
  const [toucher, touch] = touchesBegun(line).at(-1) ?? [];
  if (touch && touch.kind !== 'carry' && !arrives && offered.length === 0) return twoOf(toucher, touch.other);
  if (arrives || moves || isLarge || (effect && WHOLE_STAGE.includes(effect))) return WIDE;
  const mayLeave = held.lines >= SHORTEST[held.written ? 'written' : 'chosen'];
  const shot = speech ? forSpeech(held, context, speech, mayLeave) : forNarration(held, context, mayLeave);
  return showsAll(shot, offered) ? shot : WIDE;
}

/** The camera cuts on a change of subject, and moves when it stays with one. */
export function chooseTransition(
  from: Shot,
  to: Shot,
  { lineInScene, arrives, moves, speech }: LineContext,
): Cue['transition'] {
  if (lineInScene.line.effect === 'power' || lineInScene.givesWand) return 'push';
  if (arrives || moves) return 'cut';
  if (isSameSubject(from, to) || (from.kind === 'wide' && to.spot)) return 'push';
  if (to.kind === 'close') return from.kind === 'two' && shows(from, to.people[0] ?? '') ? 'push' : 'settle';
  if (from.kind === 'two' && to.kind === 'two' && to.people.some((id) => shows(from, id))) return 'pan';
  return from.kind === 'wide' && to.kind === 'two' && !speech ? 'push' : 'cut';
}
