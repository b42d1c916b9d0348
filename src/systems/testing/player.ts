import { loadCatalogue } from '../../compiler/messages/catalogue.ts';
import { leaveFor, startBook } from '../commands.ts';
import { openGame } from '../game.ts';
import { Language } from '../language.ts';
import { Router } from '../router.ts';
import { StageFeed } from '../stage-feed.ts';
import { memoryStorage } from './memory-storage.ts';
import { moveFor } from './runs.ts';
import { settle, steppedClock } from './stepped-clock.ts';
import { tale } from './tale.ts';

const english = loadCatalogue();

/** The real game at its menu, in a tab of its own. `posted` gathers its notices. */
export async function openTab({ story = tale, scripts = {}, storage = memoryStorage(), clock = steppedClock() } = {}) {
  const opening = openGame({
    story,
    scripts,
    language: new Language(english),
    clock,
    router: new Router(),
    stage: new StageFeed(),
    storage: storage.connect(),
  });
  if (storage.silent) clock.step(3000);
  const game = await opening;
  const posted = [];
  const post = game.notices.post.bind(game.notices);
  game.notices.post = (notice) => {
    posted.push(notice);
    post(notice);
  };
  leaveFor(game, 'menu');
  return Object.assign(game, { storage, posted });
}

/** Another visit to the same browser, perhaps with another version of the story. */
export async function reopen({ story, storage, clock }, edited = story) {
  await settle();
  clock.step(1000);
  return openTab({ story: edited, storage: memoryStorage(Object.fromEntries(storage.records)), clock });
}

/** Reads until the story asks something, or ends. */
export function readOnward({ reader }) {
  while (['typing', 'line'].includes(reader.waiting.value)) reader.advance();
}

/** Gives these answers in turn, and stops at the first line after the last. */
export function give(game, answers) {
  for (const answer of answers) {
    readOnward(game);
    game.clock.step(1);
    const refusal = game.reader.move(moveFor(game.reader.place.value.scene, answer));
    if (refusal) throw new Error(`"${answer}" was refused: ${refusal}`);
  }
}

export function begin(game, answers = [], book = undefined) {
  game.clock.step(1);
  startBook(game, book);
  give(game, answers);
}

export function playThrough(game, answers, book = undefined) {
  begin(game, answers, book);
  readOnward(game);
}

export async function tabAt(answers, settings = {}) {
  const game = await openTab();
  game.settings.change(settings);
  begin(game, answers);
  return game;
}

/** Such as "hall/l1". */
export function whereIs({ reader }) {
  const { entry, lines } = reader.place.value.run;
  return `${entry.scene}/${lines.at(-1)}`;
}

export const lastScenes = (saves) => saves.map(({ record }) => record.run.steps.at(-1).scene);
export const textsPosted = (game, heading) => game.posted.filter((it) => it.heading === heading).map((it) => it.text);
