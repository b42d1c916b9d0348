/** The game's records in the browser's own IndexedDB. */
import type { Page } from '@playwright/test';
import { DATABASE } from '../../src/platform/storage.ts';
import { FORMAT_VERSION, type SettingValues } from '../../src/systems/storage/records.ts';
import type { View } from './play.ts';

export type Records = Record<string, unknown>;

/** Runs in the page: puts these records in one transaction, and returns all that are then stored. */
export async function exchange({ name, records }: { name: string; records: Records }): Promise<Records> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore('records');
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  const store = opening.result.transaction('records', 'readwrite').objectStore('records');
  for (const [key, value] of Object.entries(records)) store.put(value, key);
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await new Promise((oncomplete, onabort) => Object.assign(store.transaction, { oncomplete, onabort }));
  opening.result.close();
  return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
}

export function readRecords(view: View): Promise<Records> {
  return view.evaluate(exchange, { name: DATABASE, records: {} });
}

/** A game that is already open does not see them until it is reloaded. */
export async function writeRecords(view: View, records: Records): Promise<void> {
  await view.evaluate(exchange, { name: DATABASE, records });
}

/** A page of the game's origin with no game in it. */
export async function openEmptyPage(page: Page): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/empty.html', (route) => route.fulfill({ contentType: 'text/html', body }), { times: 1 });
  await page.goto('empty.html');
}

/** Stores records while the game is not running, and leaves the tab blank for `enter`. */
export async function seed(page: Page, records: Records): Promise<void> {
  await openEmptyPage(page);
  await writeRecords(page, records);
  await page.goto('about:blank');
}

export function preferenceRecords(settings: Partial<SettingValues>): Records {
  return { settings: { version: FORMAT_VERSION, savedAt: 0, settings } };
}

/** Call it before `enter`. `{ textSpeed: 'scene', reducedMotion: 'on' }` makes for the quickest play. */
export function setPreferences(page: Page, settings: Partial<SettingValues>): Promise<void> {
  return seed(page, preferenceRecords(settings));
}
