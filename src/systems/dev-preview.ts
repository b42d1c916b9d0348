/** For authors, under `npm run dev`: opens `?scene=<id>`, and keeps the place when an edit reloads the page. */
import { previewRun } from '../engine/analysis/preview.ts';
import { findScene } from '../engine/story.ts';
import { enterStory, loadSave } from './commands.ts';
import type { Uses } from './game.ts';
import { newId } from './storage/new-id.ts';

type Needs = Uses<'story' | 't' | 'library' | 'router' | 'archive' | 'saves' | 'dialogs' | 'notices' | 'reader'>;

/** The browser tab that the author is working in. */
export interface PreviewTab {
  /** Also clears it from the address, so that a reload keeps the place rather than going back to the first line. */
  takeQuery(): Record<string, string>;
  /** Whether the story was showing before the page was reloaded. */
  wasReading(): boolean;
  noteReading(isReading: boolean): void;
}

function resume(game: Needs): void {
  const { archive, saves, reader } = game;
  const load = (): void => {
    const autosave = saves.resumable();
    if (autosave && !reader.place.value) loadSave(game, autosave);
  };
  load();
  if (archive.canSave.value) return;
  // A machine that is busy compiling can miss storage's opening deadline.
  const stopWaiting = archive.canSave.subscribe((canSave) => {
    if (!canSave) return;
    stopWaiting();
    load();
  });
}

/** True when the disclaimer is to be skipped: it opens a scene, or has something to say about one. */
export function openDevPreview(game: Needs, tab: PreviewTab): boolean {
  const { story, router, notices, t } = game;
  const { scene, ...given } = tab.takeQuery();
  const wasReading = !scene && tab.wasReading();
  router.screen.subscribe((screen) => tab.noteReading(screen === 'story'));
  if (wasReading) resume(game);
  if (!scene) return wasReading;
  const found = findScene(story, scene);
  if (!found) {
    notices.post({ icon: 'map', heading: t('preview.noSuchScene'), text: t('preview.wrongScene', { scene }) });
    return true;
  }
  const { run, isLinked, strays } = previewRun(story, found, given);
  enterStory(game, { ...run, id: newId() }, 'start');
  if (!isLinked) notices.post({ icon: 'map', heading: t('preview.draft'), text: t('preview.unreached', { scene }) });
  if (strays.length > 0)
    notices.post({ icon: 'map', heading: t('preview.notSet'), text: t('preview.strays', { names: t.list(strays) }) });
  return true;
}
