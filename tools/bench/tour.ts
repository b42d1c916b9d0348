/** A pass through the most crowded settings, for the frame rate, and then a long evening's play, for memory. */
import type { Browser, Page } from '@playwright/test';
import { button, panel, play } from '../../e2e/support/play.ts';
import { answersTo, seedProgress, story } from '../../e2e/support/progress.ts';
import { PLAY_AGAIN } from '../../e2e/support/story-page.ts';
import { loadedScenes, type Scene } from '../../src/engine/story.ts';
import { TITLE_PICTURE } from '../../src/systems/stage-feed.ts';
import type { Figure } from './figure.ts';
import { afterEachKey, enterFullscreen, type Layout, OPENING_EVERY_BOOK, pictureShown, playFrom } from './player.ts';
import { framesPerSecond, MEGABYTE, type Memory, memoryOf, probedPage, texturesAtMost } from './probe.ts';

const SETTINGS = 14;
const ENDINGS = ['endingLuna', 'endingDark', 'endingScholar'];
const BETWEEN_SAMPLES = 2;
/** Ambient motion is drawn 20 times a second in a shot that has been held. */
const LEAST_FPS = 19;
/** Lets the dissolve and any move end, and the next settings be baked. */
const SETTLE = 2500;
const SAMPLE_SECONDS = 2;

/** The most crowded scenes, each in a different setting. */
function scenesToTour(): Scene[] {
  const crowded = loadedScenes(story).sort((a, b) => (b.cast?.length ?? 0) - (a.cast?.length ?? 0));
  return crowded.filter((scene) => crowded.find(({ bg }) => bg === scene.bg) === scene).slice(0, SETTINGS);
}

/** Plays to each ending twice over, a whole scene at a time. Returns the memory in use every so often, in each round. */
async function playRounds(page: Page): Promise<[Memory[], Memory[]]> {
  const rounds: [Memory[], Memory[]] = [[], []];
  const seen = new Set<string>();
  let [samples] = rounds;
  let [scene, changes] = ['', 0];
  afterEachKey(page, async () => {
    const now = (await panel(page).getAttribute('data-scene')) ?? '';
    if (now === scene) return;
    scene = now;
    await pictureShown(page);
    if (++changes % BETWEEN_SAMPLES === 0) samples.push(await memoryOf(page));
  });
  for (samples of rounds) {
    changes = 0;
    for (const ending of ENDINGS) {
      await button(page, seen.size > 0 ? PLAY_AGAIN : 'New story').press('Enter');
      await play(page, answersTo(ending, [...seen]), 'keyboard');
      seen.add(ending);
    }
  }
  return rounds;
}

export async function* measureTour(browser: Browser, baseURL: string, layout: Layout): AsyncGenerator<Figure> {
  const page = await probedPage(browser, { baseURL });
  const scenes = scenesToTour();
  const inOrder = scenes.toSorted((a, b) => (story.books[a.book]?.order ?? 0) - (story.books[b.book]?.order ?? 0));
  await seedProgress(page, ...OPENING_EVERY_BOOK, ...inOrder.map(({ id }) => id));
  await enterFullscreen(page, { layout, textSpeed: 'instant', timedChoices: 'off' });

  const rates = new Map<string, number>();
  await page.locator('body[data-stage]').waitFor();
  await page.waitForTimeout(SETTLE);
  rates.set(TITLE_PICTURE.setting, await framesPerSecond(page, SAMPLE_SECONDS));
  for (const scene of scenes) {
    await playFrom(page, scene);
    const setting = await pictureShown(page);
    await page.waitForTimeout(SETTLE);
    rates.set(setting, await framesPerSecond(page, SAMPLE_SECONDS));
  }
  const [busiest, rate] = [...rates].sort((a, b) => a[1] - b[1])[0] ?? ['', Number.NaN];
  const met = [...rates.values()].filter((each) => each >= LEAST_FPS).length;
  const detail = `${busiest}; ${met} of ${rates.size} settings reach the target`;
  yield { name: 'Busiest scene', value: rate, unit: 'fps', target: { atLeast: LEAST_FPS }, detail };

  yield await texturesAtMost(page, 'on the tour');
  await page.context().close();
}

export async function* measureLongPlay(browser: Browser, baseURL: string, layout: Layout): AsyncGenerator<Figure> {
  const page = await probedPage(browser, { baseURL });
  await enterFullscreen(page, { layout, textSpeed: 'scene', timedChoices: 'off' });
  const rounds = await playRounds(page);
  yield await texturesAtMost(page, 'in a long play');
  await page.context().close();

  const most = (kind: keyof Memory, some: Memory[]): number => Math.max(...some.map((it) => it[kind])) / MEGABYTE;
  yield { name: 'Decoded sound at its most', value: most('sound', rounds.flat()), unit: 'MB' };
  for (const kind of ['textures', 'sound', 'heap'] as const) {
    const [early, late] = [most(kind, rounds[0]), most(kind, rounds[1])];
    yield {
      name: `Growth of the ${kind} over ${2 * ENDINGS.length} plays`,
      value: late / early,
      unit: '×',
      target: { atMost: 1.2 },
      detail: `at most ${Math.round(early)} MB in the first round, and ${Math.round(late)} MB in the second`,
    };
  }
}
