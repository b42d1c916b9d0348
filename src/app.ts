/** The game as a browser runs it. One download, fetched while the player reads the disclaimer. */
import english from 'virtual:editions/messages';
import { effect } from '@preact/signals-core';
import type { PaintWorker } from './art/worker/paint-worker.ts';
import { systemClock } from './platform/clock.ts';
import { cacheExtras, cacheForOffline, isSavingData } from './platform/offline.ts';
import { webSpeechVoice } from './platform/speech.ts';
import { browserBackend } from './platform/storage.ts';
import { type Edition, type EditionLoaders, followLanguage, type LanguageChoice } from './systems/editions.ts';
import { type Game, openGame, type Uses } from './systems/game.ts';
import { Language } from './systems/language.ts';
import { workingCopy } from './systems/library.ts';
import { readAloud } from './systems/reading/narration.ts';
import { listenToPlayer } from './ui/input/listen.ts';
import { closeOpening } from './ui/opening/opening.ts';
import { mountOverlay } from './ui/overlay.ts';
import { applyAppearance } from './ui/page/appearance.ts';
import { fetchAhead } from './ui/page/fetch-ahead.ts';
import { applyLanguage } from './ui/page/language.ts';
import { createUi } from './ui/ui.ts';

interface Booted extends Uses<'router' | 'stage'> {
  editions: EditionLoaders;
  languages: LanguageChoice;
}

export async function openBrowserGame(edition: Edition, { editions, languages, router, stage }: Booted): Promise<Game> {
  const game = await openGame({
    story: workingCopy(edition.story),
    scripts: edition.scripts,
    language: new Language(english, edition.catalogue),
    router,
    stage,
    storage: browserBackend(),
    clock: systemClock,
  });
  applyAppearance(game);
  applyLanguage(game, languages);
  followLanguage(game, languages.wanted, editions);
  return game;
}

/** A language that was chosen on the disclaimer may still be on its way. */
export function languageReady({ t }: Game, { wanted }: LanguageChoice): Promise<void> {
  return new Promise((resolve) => effect(() => void (t.locale === wanted.value && resolve())));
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

export function showGame(game: Game, paintWorker: PaintWorker, languages: LanguageChoice, findHost: () => void): void {
  const ui = createUi(game, paintWorker, languages);
  closeOpening();
  if (!game.reader.place.value) game.router.go('menu');
  mountOverlay(ui, findHost);
  listenToPlayer(ui);
  void fetchAhead(ui);
  if ('speechSynthesis' in window) readAloud(game, webSpeechVoice(systemClock, game.language));
}

/** Keeps the text and pictures, then each language that is played in, and the sound last. */
export function keepOffline({ notices, language, t }: Game, sounds: readonly string[]): void {
  let work = Promise.resolve();
  let hasBegunExtras = false;
  language.catalogue.subscribe(({ locale }) => {
    work = work.then(async () => {
      const outcome = await cacheForOffline(locale);
      if (outcome === 'unavailable') return;
      if (!hasBegunExtras) void cacheExtras(sounds);
      hasBegunExtras = true;
      if (outcome !== 'nowReady') return;
      const text = isSavingData() ? 'notices.offlineSilent' : 'notices.offlineText';
      notices.tell(() => ({ icon: 'star', heading: t('notices.offline'), text: t(text) }));
    });
  });
}
