/** For authors, under `npm run dev`: opens `?scene=<id>`, and keeps the place when an edit reloads the page. */
import { routeTo } from '../engine/analysis/route.ts';
import type { Run } from '../engine/run.ts';
import type { Story } from '../engine/story.ts';
import { enterStory, loadSave } from './commands.ts';
import type { Uses } from './game.ts';
import { newId } from './storage/saves.ts';

type Needs = Uses<'story' | 't' | 'library' | 'router' | 'archive' | 'saves' | 'dialogs' | 'notices' | 'reader'>;

/** The browser tab that the author is working in. */
export interface PreviewTab {
  /** Also clears it from the address, so that a reload keeps the place rather than going back to the first line. */
  takeQuery(): { get(name: string): string | null };
  /** Whether the story was showing before the page was reloaded. */
  wasReading(): boolean;
  noteReading(isReading: boolean): void;
}

/** A run that has really played its way to this scene. */
export function runTo(story: Story, scene: string): Run | null {
  const route = routeTo(story, scene);
  return route && { ...route.run, id: newId() };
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

/** True when it opens a scene, and so the disclaimer is to be skipped. */
export function openDevPreview(game: Needs, tab: PreviewTab): boolean {
  const { story, router, notices, t } = game;
  const scene = tab.takeQuery().get('scene');
  const run = scene ? runTo(story, scene) : null;
  const wasReading = !scene && tab.wasReading();
  router.screen.subscribe((screen) => tab.noteReading(screen === 'story'));
  if (run) enterStory(game, run, 'start');
  else if (scene)
    notices.post({ icon: 'map', heading: t('notices.noSuchScene'), text: t('notices.unreached', { scene }) });
  else if (wasReading) resume(game);
  return run !== null || wasReading;
}
