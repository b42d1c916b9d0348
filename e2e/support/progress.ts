/** Progress made in Node by the game's own systems, so that a test can begin deep in the story. */

import type { Page } from '@playwright/test';
import { loadCatalogue } from '../../src/compiler/messages/catalogue.ts';
import { randomRoute, toTheLastLine } from '../../src/compiler/routes/routes.ts';
import { loadStory } from '../../src/compiler/story/load.ts';
import { routeTo } from '../../src/engine/analysis/route.ts';
import { inheritedVariables } from '../../src/engine/inheriting.ts';
import { moveId, specOf } from '../../src/engine/interactions/question.ts';
import type { Memory } from '../../src/engine/state.ts';
import { beginBook, type Move } from '../../src/engine/step.ts';
import { bookOf, sceneOf } from '../../src/engine/story.ts';
import { startBook } from '../../src/systems/commands.ts';
import { type Game, openGame } from '../../src/systems/game.ts';
import { Language } from '../../src/systems/language.ts';
import type { Place } from '../../src/systems/reading/reader.ts';
import { Router } from '../../src/systems/router.ts';
import { StageFeed } from '../../src/systems/stage-feed.ts';
import type { StorageBackend } from '../../src/systems/storage/backend.ts';
import { exportTexts } from '../../src/systems/storage/transfer.ts';
import { seed } from './records.ts';

export const { story } = loadStory();
export const english = loadCatalogue();

/** The archive holds every record in memory, which is all that an export reads. */
const NO_STORAGE: StorageBackend = {
  keys: async () => [],
  get: async () => null,
  set: async () => undefined,
  remove: async () => undefined,
  clear: async () => undefined,
  exclusive: (_, work) => work(),
  tellOtherTabs: () => undefined,
  onOtherTab: () => undefined,
  askToPersist: () => undefined,
};

/** A search of a later book takes a second, and many tests want the same route. */
const routes = new Map<string, ReturnType<typeof routeTo>>();

function movesTo(scene: string, memory?: Memory): Move[] {
  const key = JSON.stringify([scene, memory]);
  const route = routes.get(key) ?? routeTo(story, scene, memory);
  routes.set(key, route);
  if (!route) throw new Error(`No play reaches "${scene}" after the endings [${memory?.seenEndings ?? ''}].`);
  const inEnding = toTheLastLine(story, route.run.entry, []);
  // Reading on passes an offered puzzle by, so it needs no answer.
  return inEnding[0]?.type === 'open' ? route.moves : [...route.moves, ...inEnding];
}

function memoryIn(book: string, endingsSeen: string[]): Memory {
  const lastEndings = new Map(endingsSeen.map((ending) => [sceneOf(story, ending).book, ending]));
  const inherited = bookOf(story, book).inherits ?? [];
  return { seenEndings: endingsSeen, lastEndings: inherited.flatMap((other) => lastEndings.get(other) ?? []) };
}

function answersOf(moves: Move[], typed = 'moonlight'): string[] {
  return moves.flatMap((move) => {
    if (move.type === 'say')
      return Object.entries(move.words)
        .map((pair) => pair.join('='))
        .join('+');
    return move.type === 'submit' ? typed : (moveId(move) ?? []);
  });
}

/** What to hand to `play` for a shortest way from the start of a book to this scene, after these endings. */
export function answersTo(scene: string, endingsSeen: string[] = [], typed?: string): string[] {
  return answersOf(movesTo(scene, memoryIn(sceneOf(story, scene).book, endingsSeen)), typed);
}

/** What to hand to `play` for a whole book, taking the first way on at each question, with no search for a route. */
export function firstAnswers(book: string, endingsSeen: string[]): string[] {
  const begun = beginBook(
    bookOf(story, book),
    memoryIn(book, endingsSeen),
    inheritedVariables(story, bookOf(story, book)),
  );
  if ('refusal' in begun) throw new Error(`"${book}" cannot be begun: ${begun.refusal}.`);
  return answersOf(randomRoute(story, begun.state, () => 0));
}

function playTo(game: Game, scene: string): void {
  const { reader } = game;
  const readScene = (): void => {
    while (reader.waiting.value === 'typing' || !reader.place.value?.atLastLine) reader.advance();
  };
  startBook(game, sceneOf(story, scene).book);
  for (const move of movesTo(scene, reader.place.value?.state.memory)) {
    const isOffered = (): boolean | undefined => reader.place.value?.asides.some(({ aside }) => aside === moveId(move));
    while (move.type === 'look' && !isOffered() && !reader.place.value?.atLastLine) reader.advance();
    if (move.type !== 'look') readScene();
    const refusal = reader.move(move.type === 'submit' ? { ...move, text: 'moonlight' } : move);
    if (refusal) throw new Error(`A move on the way to "${scene}" was refused: ${refusal}.`);
  }
  if (!sceneOf(story, scene).ending) return;
  readScene();
  while (reader.waiting.value === 'line' || reader.waiting.value === 'typing') reader.advance();
}

/**
 * The export of a player who began a run for each scene in turn, and typed "moonlight" when asked. An ending is read
 * to its end; any other scene is left at its first line, for Continue. 'endingLuna', 'endingWakes' opens every book.
 */
export async function exportAfter(...scenes: string[]): Promise<string> {
  return exportOf(await gameAfter(scenes));
}

/**
 * As `exportAfter`, but the last run stands at the first place that `isThere` accepts: on the way to its scene, or
 * after it, taking first answers and opening what is offered.
 */
export async function exportAt(
  scenes: string[],
  isThere: (place: Place) => boolean,
): Promise<{ text: string; place: Place }> {
  const [game, goal = ''] = [await gameAfter(scenes.slice(0, -1)), scenes.at(-1)];
  const { reader } = game;
  const passed: Place[] = [];
  reader.turned.subscribe((place) => place && passed.push(place));
  playTo(game, goal);
  for (let turn = 0; turn < 200; turn++) {
    const place = passed.find(isThere);
    if (place) {
      reader.open(place.run, 'line');
      return { text: await exportOf(game), place };
    }
    const puzzle = specOf(reader.place.value?.question, 'offer')?.id;
    const choice = reader.shownWays.find(({ open }) => open)?.way.id;
    if (reader.waiting.value === 'choice' && choice) reader.move({ type: 'choose', choice });
    else if (reader.waiting.value === 'line' && puzzle) reader.move({ type: 'open', puzzle });
    else reader.advance();
  }
  throw new Error(`The place is not on the way to "${goal}", nor soon after it.`);
}

async function exportOf({ archive }: Game): Promise<string> {
  await archive.flush();
  return exportTexts(archive)[0] ?? '';
}

async function gameAfter(scenes: string[]): Promise<Game> {
  let now = Date.UTC(2025, 0, 1);
  const clock = { now: (): number => now++, after: () => (): void => undefined };
  const game = await openGame({
    story,
    language: new Language(english),
    router: new Router(),
    stage: new StageFeed(),
    storage: NO_STORAGE,
    clock,
  });
  for (const scene of scenes) playTo(game, scene);
  return game;
}

/** Stores that player's records, but no preferences. Call it before `enter`. */
export async function seedProgress(page: Page, ...scenes: string[]): Promise<void> {
  await seed(page, JSON.parse(await exportAfter(...scenes)).records);
}
