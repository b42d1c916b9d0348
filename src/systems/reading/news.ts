/** What a turn of the page has brought besides its lines. */
import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Verdict } from '../../engine/interactions/question.ts';
import { contentsOf } from '../../engine/interactions/questions.ts';
import type { Page } from '../../engine/run.ts';
import type { State } from '../../engine/state.ts';
import { findScene, lookUp, type Story } from '../../engine/story.ts';
import { Alarm } from '../clock.ts';
import type { Uses } from '../game.ts';
import type { Place } from './reader.ts';

export type Finds = Record<'evidence' | 'items' | 'words', string[]>;

const SHOWN_FOR = 5500;

/** Going back, or loading, changes nothing that is worth telling. */
export function stateBeforeTurn({ forward, made, beats, carried, run, state }: Place): State {
  return forward ? (made?.on.state ?? beats[carried - 1]?.state ?? run.entry) : state;
}

export function findsAt(place: Place): Finds {
  const [before, state] = [stateBeforeTurn(place), place.state];
  const gained = (kind: keyof Finds): string[] => state[kind].filter((id) => !before[kind].includes(id));
  return { evidence: gained('evidence'), items: gained('items'), words: gained('words') };
}

/** The true sentence that has just led here. */
export function truthAt({ made }: Place): string | null {
  return (made?.reaction?.verdict === 'true' && made.reaction.written?.text) || null;
}

/** The piece of evidence that has just been laid down, and how it was judged. */
export function presentedAt({ made }: Place): { id: string; verdict: Verdict } | null {
  const { evidence, verdict = 'wrong' } = made?.reaction ?? {};
  return evidence ? { id: evidence, verdict } : null;
}

/** The place whose news is on show: the current one, for its first few seconds in sight. */
export function showNews({
  reader,
  clock,
  resting,
}: Uses<'reader' | 'clock' | 'resting'>): ReadonlySignal<Place | null> {
  const shown = signal<Place | null>(null);
  const alarm = new Alarm(clock);
  const hide = (): void => {
    shown.value = null;
  };
  const wind = (): void => (shown.peek() && !resting.peek() ? alarm.set(SHOWN_FOR, hide) : alarm.clear());
  reader.turned.subscribe((place) => {
    const hasNews = place && (truthAt(place) || presentedAt(place) || Object.values(findsAt(place)).flat().length > 0);
    shown.value = hasNews ? place : null;
    wind();
  });
  resting.subscribe(wind);
  return shown;
}

/** The asides opened in this run, in this scene or in another that has the same setting. */
export function asidesSeen(story: Story, { run, scene: { bg } }: Page): Set<string> {
  const visits = [...run.past, run.entry].filter(({ scene }) => lookUp(story.scenes, scene)?.bg === bg);
  return new Set(
    visits.flatMap(({ answers }) => answers.flatMap(({ move }) => (move.type === 'look' ? move.aside : []))),
  );
}

/** True in the first scene that offers an aside to a player who has never opened one. */
export function teachAsides({ story, reader, unlocks }: Uses<'story' | 'reader' | 'unlocks'>): ReadonlySignal<boolean> {
  const teaches = signal(false);
  const hasOpenedOne = (): boolean =>
    Object.entries(unlocks.value.chosen).some(([id, chosen]) => {
      const scene = findScene(story, id);
      return scene && contentsOf(story, scene).parts.some((part) => 'aside' in part && chosen.includes(part.aside));
    });
  let first: string | undefined;
  reader.turned.subscribe((place) => {
    if (place?.asides.length) first ??= place.scene.id;
    teaches.value = !!place && place.scene.id === first && !hasOpenedOne();
  });
  return teaches;
}
