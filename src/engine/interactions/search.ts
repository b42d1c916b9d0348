/** A case's places, searched for things in any order. Each thing is a piece of evidence. */
import { holds } from '../conditions.ts';
import type { Condition, Grants } from '../schema.ts';
import type { State } from '../state.ts';
import { lookUp, type Story } from '../story.ts';
import type { Question, QuestionLocation, Taken, Way } from './question.ts';

export interface SearchThing extends Pick<Grants, 'words' | 'flags' | 'introduces'> {
  id: string;
  evidence: string;
  if?: Condition;
  /** For a thing in a place: its spot in the setting. */
  spot?: string;
  /** For a thing inside another: its button, and where it is in its holder's painting. */
  action?: string;
  at?: [x: number, y: number, width: number];
  inside?: SearchThing[];
}

export interface SearchPlace {
  bg: string;
  label: string;
  if?: Condition;
  things: SearchThing[];
}

/** A thing as it stands for one player. */
export interface ThingInView {
  thing: SearchThing;
  isFound: boolean;
  inside: ThingInView[];
}

export interface SearchPlaceInView {
  place: SearchPlace;
  things: ThingInView[];
  /** How many are still to be found, at any depth. */
  left: number;
}

/** All that it gives is held. A save from before a story edit may hold only part, and can then find it again. */
function found({ evidence, words, flags, introduces }: SearchThing): Condition {
  return { evidence: [evidence], word: words, flag: flags, knows: introduces };
}

function placesOf(story: Story, caseId: string | undefined): SearchPlace[] {
  return lookUp(story.cases, caseId ?? '')?.places ?? [];
}

/** Every thing of these, and all that they hold. */
export function allThings<Item extends { inside?: Item[] }>(things: Item[]): Item[] {
  return things.flatMap((thing) => [thing, ...allThings(thing.inside ?? [])]);
}

/** The places of a case and their things, as far as they exist for this player. */
export function placesInView(story: Story, caseId: string | undefined, state: State): SearchPlaceInView[] {
  const inView = (things: SearchThing[] = []): ThingInView[] =>
    things
      .filter((thing) => holds(thing.if, state))
      .map((thing) => ({ thing, isFound: holds(found(thing), state), inside: inView(thing.inside) }));
  return placesOf(story, caseId)
    .filter((place) => holds(place.if, state))
    .map((place) => {
      const things = inView(place.things);
      return { place, things, left: allThings(things).filter(({ isFound }) => !isFound).length };
    });
}

/** A way to find each thing of a case. One inside another needs its holder to have been found. */
export function findWays({ story, field }: QuestionLocation, caseId: string | undefined): Way[] {
  const waysTo = (things: SearchThing[] = [], within: Condition): Way[] =>
    things.flatMap((thing) => {
      const { id, evidence, words, flags, introduces } = thing;
      const exists: Condition = { all: [within, thing.if ?? {}] };
      const way: Way = {
        id,
        field: `${field}[${id}]`,
        if: { all: [exists], not: found(thing) },
        gives: { evidence: [evidence], words, flags, introduces },
        role: 'explores',
        isFallback: true,
        move: () => ({ type: 'look', aside: id }),
      };
      return [way, ...waysTo(thing.inside, { all: [exists], evidence: [evidence] })];
    });
  return placesOf(story, caseId).flatMap((place) => waysTo(place.things, place.if ?? {}));
}

export function takeFind(finds: Way[], id: string, state: State): Taken {
  const way = finds.find((it) => it.id === id && holds(it.if, state));
  return way ? { way } : { refusal: 'notOffered' };
}

export function tellFind(story: Story, finds: Way[], id: string): string | null {
  return lookUp(story.evidence, finds.find((it) => it.id === id)?.gives.evidence?.[0] ?? '')?.name ?? null;
}

export function searchQuestion(caseId: string, position: QuestionLocation): Question {
  const { story, ...where } = position;
  const finds = findWays(position, caseId);
  const done: Way = { field: where.field, gives: {}, isFallback: true, move: () => ({ type: 'continue' }) };
  return {
    ...where,
    kind: 'search',
    spec: caseId,
    waiting: 'line',
    texts: [],
    ways: [...finds, done],
    whenStuck: 'The search cannot be left.',
    take(state, move) {
      if (move.type === 'continue') return { way: done, reaction: { sound: 'page' } };
      return move.type === 'look' ? takeFind(finds, move.aside, state) : { refusal: 'notOffered' };
    },
    tell: (_, move) => (move?.type === 'look' ? tellFind(story, finds, move.aside) : null),
    speak(state) {
      const count = placesInView(story, caseId, state).reduce((sum, { left }) => sum + left, 0);
      return [{ message: 'narration.search', values: { count } }];
    },
  };
}
