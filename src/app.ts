/** The game as a browser runs it. One download, fetched while the player reads the disclaimer. */
import english from 'virtual:messages/en';
import type { Studio } from './art/studio/studio.ts';
import { systemClock } from './platform/clock.ts';
import { cacheForOffline } from './platform/offline.ts';
import { webSpeechVoice } from './platform/speech.ts';
import { browserBackend } from './platform/storage.ts';
import { type Game, openGame } from './systems/game.ts';
import { Language } from './systems/language.ts';
import type { Manifest } from './systems/library.ts';
import { readAloud } from './systems/reading/narration.ts';
import type { Router } from './systems/router.ts';
import type { StageFeed } from './systems/stage-feed.ts';
import { listenToPlayer } from './ui/input/listen.ts';
import { closeOpening } from './ui/opening/opening.ts';
import { mountOverlay } from './ui/overlay.ts';
import { applyAppearance } from './ui/page/appearance.ts';
import { fetchAhead } from './ui/page/fetch-ahead.ts';
import { createUi } from './ui/ui.ts';

export async function openBrowserGame(manifest: Manifest, router: Router, stage: StageFeed): Promise<Game> {
  const game = await openGame({
    ...manifest,
    language: new Language(english),
    router,
    stage,
    storage: browserBackend(),
    clock: systemClock,
  });
  applyAppearance(game);
  return game;
}

/** True when it opens a scene, and so the disclaimer is to be skipped. A build leaves it out. */
export async function startDevPreview(game: Game): Promise<boolean> {
  if (!import.meta.env.DEV) return false;
  const [{ openDevPreview }, { previewTab }] = await Promise.all([
    import('./systems/dev-preview.ts'),
    import('./platform/preview-tab.ts'),
  ]);
  await Promise.all(game.library.missing().map((book) => book.fetch()));
  return openDevPreview(game, previewTab);
}

export function showGame(game: Game, studio: Studio, findHost: () => void): void {
  const ui = createUi(game, studio);
  closeOpening();
  if (!game.reader.place.value) game.router.go('menu');
  mountOverlay(ui, findHost);
  listenToPlayer(ui);
  void fetchAhead(ui);
  if ('speechSynthesis' in window) readAloud(game, webSpeechVoice(systemClock));
}

export async function keepOffline({ notices, t }: Game): Promise<void> {
  if (await cacheForOffline()) {
    notices.post({ icon: 'star', heading: t('notices.offline'), text: t('notices.offlineText') });
  }
}
