/** A pass through the most crowded settings, for the frame rate, and then a long evening's play, for memory. */
import type { Browser, Page } from '@playwright/test';
import { button, panel, readOn, typeAnswer } from '../../e2e/support/play.ts';
import { seedProgress, story } from '../../e2e/support/progress.ts';
import { noise } from '../../src/art/random.ts';
import { loadedScenes, type Scene, sceneOf } from '../../src/engine/story.ts';
import { TITLE_PICTURE } from '../../src/systems/stage-feed.ts';
import type { Figure } from './figure.ts';
import { AFTER_PROLOGUE, enterFullscreen, type Layout, OPENING_EVERY_BOOK, pictureShown, playFrom } from './player.ts';
import { framesPerSecond, MEGABYTE, type Memory, memoryOf, probedPage, texturesAtMost } from './probe.ts';

const SETTINGS = 14;
const SCENE_CHANGES = 300;
const BETWEEN_SAMPLES = 10;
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

/** Returns the memory in use after every so many scenes. */
async function playAtRandom(page: Page): Promise<Memory[]> {
  const samples: Memory[] = [];
  await button(page, 'Menu').click();
  await button(page, 'Preferences').click();
  await page.getByRole('radio', { name: 'Whole scene' }).check();
  await page.getByRole('dialog', { name: 'Preferences' }).getByRole('button', { name: 'Close' }).click();
  await button(page, 'Resume').click();
  for (let change = 0; change < SCENE_CHANGES; change++) {
    // Reading on passes an offered puzzle by.
    if ((await readOn(page, 'keyboard')) === 'input')
      await typeAnswer(page, ['fire', 'ice', 'moonlight'][change % 3] ?? '');
    else
      await page.keyboard.press(String(1 + Math.floor(noise(change) * (await panel(page).locator('.choice').count()))));
    await pictureShown(page);
    if (change % BETWEEN_SAMPLES === BETWEEN_SAMPLES - 1) samples.push(await memoryOf(page));
  }
  return samples;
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

  await playFrom(page, sceneOf(story, AFTER_PROLOGUE));
  const samples = await playAtRandom(page);
  yield await texturesAtMost(page, 'on the tour');
  await page.context().close();

  const most = (kind: keyof Memory, some: Memory[]): number => Math.max(...some.map((it) => it[kind])) / MEGABYTE;
  yield { name: 'Decoded sound at its most', value: most('sound', samples), unit: 'MB' };
  for (const kind of ['textures', 'sound', 'heap'] as const) {
    const [early, late] = [
      most(kind, samples.slice(0, samples.length / 2)),
      most(kind, samples.slice(samples.length / 2)),
    ];
    yield {
      name: `Growth of the ${kind} over ${SCENE_CHANGES} scene changes`,
      value: late / early,
      unit: '×',
      target: { atMost: 1.2 },
      detail: `at most ${Math.round(early)} MB in the first half, and ${Math.round(late)} MB in the second`,
    };
  }
}
