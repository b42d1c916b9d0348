/** One route, read by keyboard with the default preferences, and then the same screen at rest. */
import type { Browser, Page } from '@playwright/test';
import { button, choose, panel } from '../../e2e/support/play.ts';
import { answersTo } from '../../e2e/support/progress.ts';
import { type Figure, percentile } from './figure.ts';
import { enterFullscreen, isReading, type Layout, pictureShown } from './player.ts';
import { framesPerSecond, probedPage, texturesAtMost } from './probe.ts';

const FRAME = 1000 / 60;
/** Far quicker than anyone reads. */
const BETWEEN_KEYS = 250;
const REST_SECONDS = 5;

async function typeSlowly(page: Page, text: string): Promise<void> {
  await page.keyboard.type(text, { delay: BETWEEN_KEYS });
  await page.keyboard.press('Enter');
}

export async function measureReading(browser: Browser, baseURL: string, layout: Layout): Promise<Figure[]> {
  const page = await probedPage(browser, { baseURL });
  await enterFullscreen(page, { layout });
  await button(page, 'New story').click();
  await pictureShown(page);
  await page.evaluate(() => Object.assign(probe, { presses: 0, answers: [], longTasks: [] }));
  const route = answersTo('endingLuna');
  while ((await panel(page).getAttribute('data-waiting')) !== 'ending') {
    await page.waitForTimeout(BETWEEN_KEYS);
    if (await isReading(page)) await page.keyboard.press('Space');
    else if (await panel(page).getByRole('textbox').count()) await typeSlowly(page, route.shift() ?? '');
    else if (route.length > 0) await choose(page, route.shift() ?? '', 'keyboard');
  }
  const { answers, tasks, tracks } = await page.evaluate(() => ({
    answers: Array.from({ length: probe.presses }, (_, press) => probe.answers[press] ?? 16),
    tasks: probe.longTasks,
    tracks: probe.tracks,
  }));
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
