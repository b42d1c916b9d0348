/** One route, read by keyboard with the default preferences, and then the same screen at rest. */
import type { Browser, Page } from '@playwright/test';
import { button, enter, play } from '../../e2e/support/play.ts';
import { answersTo } from '../../e2e/support/progress.ts';
import { setPreferences } from '../../e2e/support/records.ts';
import { type Figure, percentile } from './figure.ts';
import { phonePage, slowDown } from './phone.ts';
import { AFTER_PROLOGUE, afterEachKey, enterFullscreen, type Layout, pictureShown } from './player.ts';
import { framesPerSecond, probedPage, texturesAtMost } from './probe.ts';

const FRAME = 1000 / 60;
/** Far quicker than anyone reads. */
const BETWEEN_KEYS = 250;
const REST_SECONDS = 5;

/** Times each key on the way to a scene. */
async function readTo(
  page: Page,
  scene: string,
): Promise<{ answers: number[] } & Pick<typeof probe, 'longTasks' | 'tracks'>> {
  await pictureShown(page);
  await page.evaluate(() => Object.assign(probe, { presses: 0, answers: [], longTasks: [] }));
  afterEachKey(page, () => page.waitForTimeout(BETWEEN_KEYS));
  await play(page, answersTo(scene), 'keyboard');
  return page.evaluate(() => ({
    answers: Array.from({ length: probe.presses }, (_, press) => probe.answers[press] ?? 16),
    longTasks: probe.longTasks,
    tracks: probe.tracks,
  }));
}

export async function measurePhone(browser: Browser, baseURL: string, layout: Layout): Promise<Figure[]> {
  const page = await phonePage(browser, baseURL);
  await setPreferences(page, { layout });
  await enter(page);
  await button(page, 'New story').click();
  await slowDown(page);
  const { answers, longTasks } = await readTo(page, AFTER_PROLOGUE);
  await page.context().close();
  // The browser reports no task under 50 ms.
  const longest = Math.max(50, ...longTasks.map(({ duration }) => duration));
  return [
    {
      name: 'A key on the slow phone, 95th percentile',
      value: percentile(answers, 0.95),
      unit: 'ms',
      target: { atMost: 50 },
      detail: `${answers.length} presses`,
    },
    {
      name: 'The longest task while reading there',
      value: longest,
      unit: 'ms',
      target: { atMost: 80 },
      detail: `${longTasks.length} over 50 ms`,
    },
  ];
}

export async function measureReading(browser: Browser, baseURL: string, layout: Layout): Promise<Figure[]> {
  const page = await probedPage(browser, { baseURL });
  await enterFullscreen(page, { layout });
  await button(page, 'New story').click();
  const { answers, longTasks: tasks, tracks } = await readTo(page, 'endingLuna');
  const handovers = new Set(
    tracks.flatMap(
      (at) => tasks.find(({ startTime, duration }) => at >= startTime && at <= startTime + duration + FRAME) ?? [],
    ),
  );
  const longTasks = tasks.filter((task) => !handovers.has(task)).map(({ duration }) => duration);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await pictureShown(page);
  await page.waitForTimeout(2000);
  const atRest = Math.ceil((await framesPerSecond(page, REST_SECONDS)) * REST_SECONDS);
  const textures = await texturesAtMost(page, 'while reading');
  await page.context().close();

  const slow = percentile(answers, 0.95);
  const longest = longTasks.length > 0 ? `longest ${Math.max(...longTasks)} ms` : undefined;
  return [
    {
      name: 'Key press to painted answer, 95th percentile',
      value: slow / FRAME,
      unit: 'frames',
      target: { atMost: 3 },
      detail: `${Math.round(slow)} ms, ${answers.length} presses`,
    },
    {
      name: 'Tasks over 50 ms while reading, but for one at a change of track',
      value: longTasks.length,
      unit: 'tasks',
      target: { atMost: 0 },
      detail: [longest, `${handovers.size} at a change of track`].filter(Boolean).join('; '),
    },
    { name: 'Frames drawn at rest under reduced motion', value: atRest, unit: 'frames', target: { atMost: 0 } },
    textures,
  ];
}
