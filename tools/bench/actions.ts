/** What a player does besides reading, on the slow phone: for one who has just begun, and one who has played everything. */
import type { Browser, Page } from '@playwright/test';
import { closeDialogs, importFile, openPreferences, openSaves } from '../../e2e/support/dialogs.ts';
import { button, enter, leaveSearch, panel } from '../../e2e/support/play.ts';
import { exportAfter, story } from '../../e2e/support/progress.ts';
import { preferenceRecords, type Records, seed } from '../../e2e/support/records.ts';
import { recordsArrived } from '../../e2e/support/story-page.ts';
import { contentsOf } from '../../src/engine/interactions/questions.ts';
import { booksInOrder, loadedScenes, type Scene, scenesOf, targetScenes } from '../../src/engine/story.ts';
import type { RunRecord } from '../../src/systems/storage/records.ts';
import type { Figure } from './figure.ts';
import { phonePage, SLOWDOWN, slowDown, timeUntil } from './phone.ts';
import { OPENING_EVERY_BOOK, pictureShown } from './player.ts';

const SLOTS = 800;
/** A little under the most that the game will import. */
const LARGEST_FILE = 4_800_000;
const [AT_ONCE, A_WAIT] = [1000, 5000];
/** It takes in the painting of a setting. */
const CONTINUE = 'Continue, to its picture';
/** Lets the last action's painting and fetching end. */
const REST = 1000;

/** Of the scenes with a sentence whose case has places, that with the fewest things to find and that with the most. */
function searchScenes(): [least: Scene, most: Scene] {
  const sizeOf = (scene: Scene): number =>
    contentsOf(story, scene).ways.filter(({ role }) => role === 'explores').length;
  const scenes = loadedScenes(story).filter(sizeOf);
  const [least, most] = [
    scenes.find(({ book }) => book === booksInOrder(story)[0]?.id),
    scenes.sort((a, b) => sizeOf(b) - sizeOf(a))[0],
  ];
  if (!least || !most) throw new Error('The story has no search to time.');
  return [least, most];
}

/** Each is a copy of one of the player's checkpoints. */
function slotsFrom(records: Records, count: number): [string, RunRecord][] {
  const runs = Object.entries(records).flatMap(([key, record]) =>
    key.startsWith('checkpoint/') ? [record as RunRecord] : [],
  );
  return Array.from({ length: count }, (_, index) => {
    const record = runs[index % runs.length] as RunRecord;
    return [`slot/${index}`, { ...record, savedAt: record.savedAt - index, name: `Slot ${index}` }];
  });
}

async function phoneWith(browser: Browser, baseURL: string, records: Records): Promise<Page> {
  const page = await phonePage(browser, baseURL);
  await seed(page, { ...records, ...preferenceRecords({ textSpeed: 'instant', layout: 'book' }) });
  await enter(page);
  await recordsArrived(page);
  await page.locator('body[data-stage]').waitFor();
  return page;
}

async function readToPuzzle(page: Page): Promise<void> {
  while (!(await page.locator('body[data-view]').count())) {
    const isAsked = await page.locator('[data-puzzle], [data-choice]').count();
    await page.keyboard.press(isAsked ? '1' : 'Space');
    await page.waitForTimeout(150);
  }
}

/** Milliseconds, by the name of each action. */
async function timeActions(
  browser: Browser,
  baseURL: string,
  scenes: string[],
  slots: number,
): Promise<Map<string, number>> {
  const exported = JSON.parse(await exportAfter(...scenes));
  const saved = slotsFrom(exported.records, slots);
  const times = new Map<string, number>();
  let page = await phoneWith(browser, baseURL, { ...exported.records, ...Object.fromEntries(saved) });
  const time = async (name: string, selector: string, act: () => Promise<unknown>): Promise<void> => {
    await page.waitForTimeout(REST);
    times.set(name, await timeUntil(page, selector, act));
  };
  const key = (name: string) => (): Promise<void> => page.keyboard.press(name);
  await slowDown(page);

  await time(CONTINUE, '[data-stage]:not([data-stage=title]) [data-scene]', () => button(page, 'Continue').tap());
  await time('T, to change the layout', '[data-layout=theater]', key('t'));
  await page.keyboard.press('t');
  await pictureShown(page);
  await time('first', '[data-view]', () => readToPuzzle(page));
  const isSearching = await page.locator('[data-view=search]').count();
  times.set(isSearching ? 'Opening a search' : 'Opening the notebook', times.get('first') ?? Number.NaN);
  times.delete('first');
  if (isSearching) await time('Opening the notebook', '[data-view=notebook]', () => leaveSearch(page));
  else await time('Opening a search', '[data-view=search]', () => button(panel(page), 'Look around').press('Enter'));
  await time('The save list', '[data-save]', key('Control+l'));
  await closeDialogs(page);
  await page.keyboard.press('m');
  await button(page, 'Main menu').click();
  await time('The gallery', '[data-frame]', () => button(page, 'Gallery').tap());
  await page.keyboard.press('Escape');
  await time('The flowchart', '[data-node]', () => button(page, 'Flowchart').tap());
  await page.keyboard.press('Escape');
  await openPreferences(page);
  await time('A change of language', 'html[lang=es]', () => page.getByRole('radio', { name: 'Español' }).tap());
  await page.context().close();

  let size = JSON.stringify(exported).length;
  const fitting = saved.filter((slot) => {
    size += JSON.stringify(slot).length;
    return size < LARGEST_FILE;
  });
  const file = JSON.stringify({ ...exported, records: { ...exported.records, ...Object.fromEntries(fitting) } });
  page = await phoneWith(browser, baseURL, {});
  await openSaves(page);
  await slowDown(page);
  await time('An import', '.report[role=status]', () => importFile(page, file));
  await page.context().close();
  return times;
}

/** For a player who has opened every book and read little of them, so that each hint is searched from far off. */
async function slowestHint(browser: Browser, baseURL: string): Promise<Figure> {
  // A book's last branch is the one that needs no condition.
  const starts = booksInOrder(story).flatMap(({ start }) => targetScenes(start).slice(-1));
  const { records } = JSON.parse(await exportAfter(...OPENING_EVERY_BOOK, ...starts.slice(1)));
  const page = await phoneWith(browser, baseURL, records);
  await button(page, 'Flowchart').tap();
  const endings = booksInOrder(story).flatMap(({ id }) => scenesOf(story, id).filter(({ ending }) => ending));
  const times: [id: string, milliseconds: number][] = [];
  for (const { id } of endings.filter((it) => !OPENING_EVERY_BOOK.includes(it.id))) {
    await page.locator(`[data-node="${id}"]`).dispatchEvent('click');
    const ask = button(page, 'Give me a hint');
    // A quicker press would be taken for half of a double tap.
    await page.waitForTimeout(REST);
    // Chromium cannot slow the worker that searches, so the whole is run at full speed and multiplied.
    times.push([id, SLOWDOWN * (await timeUntil(page, 'body:not(:has(dialog)), dialog .report', () => ask.tap()))]);
    await closeDialogs(page);
  }
  await page.context().close();
  const [worst, value] = times.sort((a, b) => b[1] - a[1])[0] ?? ['', Number.NaN];
  return {
    name: 'A hint',
    value,
    unit: 'ms',
    target: { atMost: A_WAIT },
    detail: `${worst}, the slowest of ${times.length}`,
  };
}

export async function* measureActions(browser: Browser, baseURL: string): AsyncGenerator<Figure> {
  const [least, most] = searchScenes();
  const lastEndings = booksInOrder(story).flatMap(
    ({ id }) => scenesOf(story, id).find(({ ending }) => ending)?.id ?? [],
  );
  const small = await timeActions(browser, baseURL, [least.id], 1);
  const large = await timeActions(
    browser,
    baseURL,
    [...new Set([...OPENING_EVERY_BOOK, ...lastEndings]), most.id],
    SLOTS,
  );
  for (const [name, atLarge] of large) {
    const atSmall = small.get(name) ?? Number.NaN;
    const detail = `${Math.round(atSmall)} just begun, ${Math.round(atLarge)} with every book and ${SLOTS} slots`;
    const atMost = { [CONTINUE]: 2 * AT_ONCE, 'An import': A_WAIT }[name] ?? AT_ONCE;
    yield { name, value: Math.max(atSmall, atLarge), unit: 'ms', target: { atMost }, detail };
  }
  yield await slowestHint(browser, baseURL);
}
