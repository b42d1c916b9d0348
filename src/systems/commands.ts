/** What the player can ask of the game, beyond turning the page. */

import { batch } from '@preact/signals-core';
import { inheritedVariables } from '../engine/inheriting.ts';
import { currentSceneId } from '../engine/repair.ts';
import { type Run, startRun } from '../engine/run.ts';
import { beginBook, type Move } from '../engine/step.ts';
import { type Book, bookOf, booksInOrder, lookUp, sceneOf } from '../engine/story.ts';
import type { Variables } from '../engine/text.ts';
import type { Download } from './download.ts';
import type { Uses } from './game.ts';
import type { Cause } from './reading/reader.ts';
import type { Screen } from './router.ts';
import { newId } from './storage/new-id.ts';
import type { RunRecord } from './storage/records.ts';

type Entering = Uses<'router' | 'dialogs' | 'reader'>;
export type Leaving = Entering & Uses<'library' | 'unlocks' | 'trackPreview'>;
export type Loading = Entering & Uses<'t' | 'library' | 'saves' | 'notices'>;
export type Starting = Loading & Uses<'story' | 'unlocks'>;

export function enterStory({ reader, dialogs, router }: Entering, run: Run, cause: Cause): void {
  batch(() => {
    dialogs.closeAll();
    reader.open(run, cause);
    router.go('story');
  });
}

/** The gallery paints the scenes that have been seen, and the flowchart draws the ways of every book. */
function neededFor({ library, unlocks }: Leaving, screen: Screen): Download[] {
  const code = library.screenCode.get(screen) ?? [];
  if (screen === 'gallery') return library.missingFor(unlocks.value.scenes).concat(code);
  return (screen === 'flowchart' ? library.missing() : []).concat(code);
}

export function leaveFor(game: Leaving, screen: Exclude<Screen, 'story'>): void {
  const { library, reader, dialogs, router, trackPreview } = game;
  library.after(neededFor(game, screen), () =>
    batch(() => {
      dialogs.closeAll();
      trackPreview.value = null;
      router.go(screen);
      reader.close();
    }),
  );
}

export function startBook(game: Starting, book = booksInOrder(game.story)[0]?.id ?? ''): void {
  const { story, library, saves } = game;
  // The first book's opening is in the manifest. But a run that the new one displaces has to be opened to be moved to the history.
  const isFirstVisit = book === booksInOrder(story)[0]?.id && !saves.resumable(book);
  const { opensAfter, inherits = [] } = bookOf(story, book);
  const needed = isFirstVisit ? [] : [book, ...(opensAfter?.scenes ? inherits : [])];
  library.after(library.missing(needed), () => beginRun(game, book));
}

/** A book that opens before the books that it inherits from are finished takes what was typed last, or what the run that offers it has. */
function typedLast({ story, unlocks, reader }: Starting, book: Book, finished: Variables): Variables {
  const inHand = reader.place.value;
  const latest = Object.entries(unlocks.value.typed).map(([name, { text }]) => [name, text]);
  const offered = inHand && book.inherits?.includes(inHand.run.book) && inHand.state.variables;
  return {
    ...finished,
    ...inheritedVariables(story, book, { ...finished, ...Object.fromEntries(latest), ...offered }),
  };
}

function beginRun(game: Starting, bookId: string): void {
  const { story, unlocks, reader } = game;
  const book = bookOf(story, bookId);
  const finished = (book.inherits ?? []).flatMap((id) => lookUp(unlocks.value.finished, id) ?? []);
  const lastEndings = finished.map(({ ending }) => currentSceneId(story, ending));
  // The first book listed wins: a later one holds only a copy of its variables.
  const inherited = Object.assign({}, ...finished.map((run) => run.variables).reverse());
  const variables = book.opensAfter?.scenes ? typedLast(game, book, inherited) : inherited;
  // A loaded save can be further on than the unlocks, as when they were damaged; it then restarts as it began.
  const inHand = reader.place.value?.run;
  // An inherited book that it did not remember either is only unread.
  const remembered = Math.min(book.inherits?.length ?? 0, inHand?.entry.memory.lastEndings.length || 1);
  const beganAs = inHand?.book === bookId && finished.length < remembered && (inHand.past[0] ?? inHand.entry);
  const begun = beganAs
    ? { state: beganAs }
    : beginBook(book, { seenEndings: unlocks.value.endings, lastEndings }, variables);
  if (!('state' in begun)) return;
  const old = game.saves.resumable(bookId);
  enterStory(game, startRun(story, newId(), begun.state), 'start');
  if (old && (old.run.steps.length > 1 || old.run.lines.length > 1)) offerUndo(game, old, 'restarted');
}

/** Says where the run that has just been replaced went. A finished one is not called kept: only the latest are. */
function offerUndo(game: Loading, old: RunRecord, cause: 'restarted' | 'loaded' | 'tookOver'): void {
  const { saves, notices, t } = game;
  const act = (): void =>
    openSave(game, old, (run) => {
      enterStory(game, saves.resume(old, run), 'load');
      saves.history.removeResumed(old);
    });
  const fate = saves.history.entryFor(old) && !saves.isFinished(old) ? 'kept' : 'left';
  notices.tell(() => ({
    icon: 'quill',
    heading: t(`history.${cause}`),
    text: t(`history.${fate}${cause === 'tookOver' ? 'Elsewhere' : ''}`, { title: saves.sceneOf(old)?.title ?? '' }),
    action: { label: t('history.undo'), act },
  }));
}

/** Reading on in an older tab changes what Continue opens, so the player is told, and can change it back. */
export function followTakeovers(game: Loading): void {
  game.saves.tookOver.subscribe((old) => offerUndo(game, old, 'tookOver'));
}

export function restartBook(game: Starting): void {
  startBook(game, game.reader.place.value?.run.book);
}

function openSave({ library, saves, notices, t }: Loading, record: RunRecord, enter: (run: Run) => void): void {
  library.after(saves.missingFor(record), () => {
    const opened = saves.open(record);
    if (!opened) return;
    enter(opened.run);
    if (opened.movedBack)
      notices.tell(() => ({ icon: 'quill', heading: t('saves.storyChanged'), text: t('saves.movedBack') }));
  });
}

export function loadSave(game: Loading, record: RunRecord): void {
  const { saves } = game;
  openSave(game, record, (run) => {
    const old = saves.resumable(run.book);
    const wasInHistory = old && saves.history.entryFor(old);
    enterStory(game, saves.load(record, run), 'load');
    if (old && !wasInHistory && saves.history.entryFor(old)) offerUndo(game, old, 'loaded');
  });
}

/** For a tab that is behind: goes to where the other one has read. */
export function catchUp(game: Loading): void {
  const later = game.saves.resumable(game.reader.place.value?.run.book);
  if (later) loadSave(game, later);
}

/** The autosave of a book that was left before its end. */
export function unfinishedSave({ saves }: Uses<'saves'>, book: string): RunRecord | undefined {
  const record = saves.resumable(book);
  return record && !saves.isFinished(record) ? record : undefined;
}

/** Goes on where the book was left, or else begins it. */
export function openBook(game: Starting, book: string): void {
  game.library.after(game.library.missing([book]), () => {
    const save = unfinishedSave(game, book);
    if (save) loadSave(game, save);
    else startBook(game, book);
  });
}

/** A choice or a piece of evidence; a closed choice plays the refusal sound. */
export function answer({ reader, interfaceSounds }: Uses<'reader' | 'interfaceSounds'>, move: Move): void {
  if (reader.move(move) === 'closed') interfaceSounds.emit('refuse');
}

/** Reading on by hand takes over from Skip. */
export function readOn({ reader, pacing }: Uses<'reader' | 'pacing'>): void {
  if (pacing.mode.value === 'skip') pacing.mode.value = 'manual';
  else if (!pacing.showHiddenText()) reader.advance();
}

export async function quickSave({
  reader,
  saves,
  notices,
  interfaceSounds,
  story,
  t,
}: Uses<'story' | 't' | 'saves' | 'notices' | 'reader' | 'interfaceSounds'>): Promise<void> {
  const place = reader.place.value;
  if (!place) return;
  const { stored, moved } = await saves.quickSave(place.run);
  if (stored) {
    notices.tell(() => ({
      icon: 'quill',
      heading: t('saves.savedHeading'),
      text: t(moved ? 'saves.quickSavedBeside' : 'saves.quickSaved', {
        name: moved?.name ?? '',
        title: sceneOf(story, place.scene.id).title,
      }),
    }));
    interfaceSounds.emit('save');
  } else notices.tell(() => ({ icon: 'quill', heading: t('saves.cannotSave'), text: t('saves.exportToKeep') }));
}

export async function resetProgress(game: Leaving & Uses<'t' | 'archive' | 'notices'>): Promise<void> {
  const { archive, dialogs, notices, t } = game;
  // The empty menu would look like a finished reset, so a dialog covers it until storage has answered.
  const waiting = { name: 'resetting' } as const;
  batch(() => {
    leaveFor(game, 'menu');
    dialogs.open(waiting);
  });
  notices.withdrawAction();
  const heading = (await archive.removeAll()) ? 'preferences.resetDone' : 'preferences.resetFailed';
  dialogs.close(waiting);
  notices.tell(() => ({ icon: 'chalk', heading: t(heading) }));
}

/** When another tab resets all progress, this one leaves its run, which would otherwise be saved again. */
export function followResets(game: Leaving & Uses<'t' | 'archive' | 'notices'>): void {
  const { archive, router, notices, t } = game;
  archive.wasReset.subscribe(() => {
    if (router.screen.value === 'boot' || router.screen.value === 'disclaimer') return;
    leaveFor(game, 'menu');
    notices.withdrawAction();
    notices.tell(() => ({ icon: 'chalk', heading: t('preferences.resetDone'), text: t('saves.resetElsewhere') }));
  });
}
