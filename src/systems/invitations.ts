/** What is offered beside the reading, and is no part of the run: another book, or a way past the opening. */

import { playAhead } from '../engine/play-ahead.ts';
import type { Page } from '../engine/run.ts';
import { type Book, bookOf, booksInOrder, lookUp } from '../engine/story.ts';
import { enterStory, type Starting } from './commands.ts';
import type { Uses } from './game.ts';
import { powerIn } from './pictures.ts';

/** At the end of a scene that opens them, the books that have not been finished. */
export function booksOfferedOn({ story, unlocks }: Uses<'story' | 'unlocks'>, { scene, atEnd }: Page): Book[] {
  return booksInOrder(story).filter(
    ({ id, opensAfter }) =>
      atEnd && opensAfter?.offer && opensAfter.scenes?.includes(scene.id) && !lookUp(unlocks.value.finished, id),
  );
}

/** In the first scene of a book that has been finished before. `power` is the one that it was finished with. */
export function laterStartOn(
  { story, unlocks }: Uses<'story' | 'unlocks'>,
  { run }: Page,
): { label: string; power?: string } | undefined {
  const { laterStart } = bookOf(story, run.book);
  const finished = lookUp(unlocks.value.finished, run.book);
  if (!laterStart || !finished || run.past.length > 0) return undefined;
  return { label: laterStart.label, power: powerIn(story, run.book, finished.variables) };
}

export function takeLaterStart(game: Starting): void {
  const { story, library, reader, saves, unlocks } = game;
  const { book = '' } = reader.place.value?.run ?? {};
  library.after(library.missing([book]), () => {
    const place = reader.place.value;
    const scene = bookOf(story, book).laterStart?.scene;
    if (!place || !scene || !laterStartOn(game, place)) return;
    const checkpoint = saves.checkpoint(scene);
    const earlier = checkpoint && saves.open(checkpoint)?.run;
    const typed = lookUp(unlocks.value.finished, book)?.variables ?? {};
    const run = playAhead(story, place.run, scene, earlier ? [...earlier.past, earlier.entry] : [], typed);
    if (run) enterStory(game, run, 'start');
  });
}
