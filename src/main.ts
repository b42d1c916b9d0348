/** The start-up order. The first button needs only this file; the game and the canvas arrive behind it. */
import editions from 'virtual:editions';
import { Studio } from './art/studio/studio.ts';
import { systemClock } from './platform/clock.ts';
import { browserLanguageChoice } from './platform/language-choice.ts';
import { scriptLoader } from './platform/scripts.ts';
import { styleMender } from './platform/styles.ts';
import type { Edition, LanguageChoice } from './systems/editions.ts';
import { Router } from './systems/router.ts';
import { StageFeed } from './systems/stage-feed.ts';
import { offerLanguages } from './ui/opening/languages.ts';
import { isRefused, openDisclaimer, showStartFailure } from './ui/opening/opening.ts';
import { watchDownloads } from './ui/opening/trouble.ts';
import { watchPage } from './ui/page/page.ts';

function retryDownloads(): void {
  const [load, mendStyles] = [scriptLoader(), styleMender()];
  globalThis.loadScript = async (path, base) => (await Promise.all([load(path, base), mendStyles()]))[0];
  watchDownloads();
}

/** If the player changes language while it comes, whichever edition comes first. */
function firstEdition({ wanted }: LanguageChoice): Promise<Edition> {
  return new Promise((resolve) => wanted.subscribe((locale) => void editions[locale]?.().then(resolve)));
}

async function start(): Promise<void> {
  retryDownloads();
  const router = new Router();
  const stage = new StageFeed();
  const studio = new Studio();
  const findHost = watchPage(router, stage);
  const languages = browserLanguageChoice();
  offerLanguages(languages);
  const entered = openDisclaimer(router, findHost);

  // Reading never waits for the canvas, and goes on without it if it never comes.
  const drawing = import('./scenes/stage.ts').then(({ startStage }) => startStage(stage, studio, systemClock));
  // On a slow line the picture goes first, and the story comes while it is being painted.
  await Promise.race([Promise.allSettled([drawing]), entered]);
  const [{ keepOffline, openBrowserGame, showGame, startDevPreview, untilWorded }, edition] = await Promise.all([
    import('./app.ts'),
    firstEdition(languages),
  ]);
  const game = await openBrowserGame(edition, { editions, languages, router, stage });

  if (!(await startDevPreview(game))) await entered;
  await untilWorded(game, languages);
  showGame(game, studio, languages, findHost);

  const sounding = import('./ui/page/sound.ts').then(({ startSound }) => startSound(game));
  await Promise.allSettled([drawing, sounding]);
  keepOffline(game);
}

if (!isRefused()) start().catch(showStartFailure);
