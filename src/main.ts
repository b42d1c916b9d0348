/** The start-up order. The first button needs only this file; the game and the canvas arrive behind it. */
import allEditions from 'virtual:editions';
import { PaintWorker } from './art/worker/paint-worker.ts';
import { systemClock } from './platform/clock.ts';
import { browserLanguageChoice } from './platform/language-choice.ts';
import { scriptLoader } from './platform/scripts.ts';
import { type GuardedEditions, guardEditions } from './platform/stored-copy.ts';
import { styleRetrier } from './platform/styles.ts';
import type { Edition, LanguageChoice } from './systems/editions.ts';
import { Router } from './systems/router.ts';
import { StageFeed } from './systems/stage-feed.ts';
import { offerLanguages } from './ui/opening/languages.ts';
import { isRefused, openDisclaimer, showStartFailure } from './ui/opening/opening.ts';
import { updateOnReload, watchDownloads } from './ui/opening/trouble.ts';
import { watchPage } from './ui/page/page.ts';

function retryDownloads(): void {
  const [load, retryStyles] = [scriptLoader(), styleRetrier()];
  globalThis.loadScript = async (path, base) => (await Promise.all([load(path, base), retryStyles()]))[0];
  watchDownloads();
  updateOnReload();
}

/** If the player changes language while it comes, or a stored one has to stand in, whichever comes first. */
function firstEdition({ wanted }: LanguageChoice, { editions, fallback }: GuardedEditions): Promise<Edition> {
  return new Promise((resolve) => {
    const get = (locale = ''): void => void editions[locale]?.().then(resolve);
    wanted.subscribe(get);
    void fallback.then(get);
  });
}

async function start(): Promise<void> {
  retryDownloads();
  const router = new Router();
  const stage = new StageFeed();
  const paintWorker = new PaintWorker();
  const findHost = watchPage(router, stage);
  const languages = browserLanguageChoice();
  const { editions, fallback } = guardEditions(allEditions);
  offerLanguages(languages);
  const entered = openDisclaimer(router, findHost);

  // Reading never waits for the canvas, and goes on without it if it never comes.
  const drawing = import('./scenes/stage.ts').then(({ startStage }) => startStage(stage, paintWorker, systemClock));
  // On a slow line the picture goes first, and the story comes while it is being painted.
  await Promise.race([Promise.allSettled([drawing]), entered]);
  const [{ keepOffline, openBrowserGame, showGame, startDevPreview, languageReady }, edition] = await Promise.all([
    import('./app.ts'),
    firstEdition(languages, { editions, fallback }),
  ]);
  const game = await openBrowserGame(edition, { editions, languages, router, stage });

  if (!(await startDevPreview(game))) await entered;
  await Promise.race([languageReady(game, languages), fallback]);
  showGame(game, paintWorker, languages, findHost);

  const sounding = import('./ui/page/sound.ts').then(({ startSound }) => startSound(game));
  const [sounds] = await Promise.allSettled([sounding, drawing]);
  keepOffline(game, sounds.status === 'fulfilled' ? sounds.value : []);
}

if (!isRefused()) start().catch(showStartFailure);
