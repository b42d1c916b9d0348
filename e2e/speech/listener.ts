/** A player who has a keyboard, and Orca's speech. The page is asked only when to go on. */
import { expect } from '@playwright/test';
import { DATABASE } from '../../src/platform/storage.ts';
import { count, expectSight } from '../engines/player.ts';
import { type DrivenTab, firefox, launch, type Tab } from '../engines/webdriver.ts';
import { exchange, type Records } from '../support/records.ts';
import type { Desktop } from './desktop.ts';

const PREFERENCES = {
  // The driver would have the page believe that it has the focus, whichever window has it.
  'focusmanager.testmode': false,
  // Or Firefox asks, and its question takes the focus.
  'permissions.default.persistent-storage': 1,
  // Without a GPU, drawing at full rate leaves Orca too little of the processor.
  'layout.frame_rate': 30,
};
const OFTEN = { intervals: [50] };

export function openFirefox({ env }: Desktop): Promise<DrivenTab> {
  return launch(firefox(PREFERENCES, env));
}

export async function store(tab: Tab, url: string, records: Records): Promise<void> {
  await tab.open(`${url}icons/favicon.svg`);
  await tab.run(exchange, { name: DATABASE, records });
}

/** Orca drops some punctuation and names the rest, so a text is matched by its words, with others allowed between. */
function patternOf(text: string): RegExp {
  const words = text.match(/[\p{L}\p{N}]+/gu);
  if (!words) throw new Error(`"${text}" has no word to listen for.`);
  return new RegExp(words.join('.{1,20}?'), 'giu');
}

export class Listener {
  readonly #desktop: Desktop;
  readonly #tab: Tab;
  /** Each key, and how much had been said before it. */
  readonly #presses: { key: string; at: number }[];

  constructor(desktop: Desktop, tab: Tab) {
    this.#desktop = desktop;
    this.#tab = tab;
    this.#presses = [{ key: 'start', at: desktop.said.length }];
  }

  get transcript(): string {
    return this.#presses.map(({ key, at }, nth) => `<${key}> ${this.#said(at, this.#presses[nth + 1]?.at)}`).join('\n');
  }

  /** Since the last key. */
  get heard(): string {
    return this.#said(this.#presses.at(-1)?.at);
  }

  timesHeard(text: string): number {
    return this.heard.match(patternOf(text))?.length ?? 0;
  }

  /** Waits until each text has been said since the last key, in any order. */
  async hear(...texts: string[]): Promise<void> {
    const unheard = (): string[] => texts.filter((text) => this.timesHeard(text) === 0);
    await expect.poll(unheard, { ...OFTEN, message: 'what Orca has not said' }).toEqual([]);
  }

  async press(key: string, ...texts: string[]): Promise<void> {
    await expect.poll(() => count(this.#tab, '[data-passing-focus]'), OFTEN).toBe(0);
    this.#presses.push({ key, at: this.#desktop.said.length });
    await this.#desktop.press(key);
    await this.hear(...texts);
  }

  /** Presses the key until the focus is on what the selector finds, and fails if that takes more than `most` presses. */
  async seek(key: string, selector: string, most: number, ...texts: string[]): Promise<void> {
    const focused = (): Promise<number> =>
      this.#tab.run(() => [...document.querySelectorAll('*')].indexOf(document.activeElement ?? document.body));
    for (let presses = 0; (await count(this.#tab, `:is(${selector}):focus`)) === 0; presses++) {
      expect(presses, `presses of ${key} to reach ${selector}`).toBeLessThan(most);
      const before = await focused();
      await this.press(key);
      await expect.poll(focused, OFTEN).not.toBe(before);
      // The next key would cut Orca short, and it may be about to change its mode.
      await expect.poll(() => this.heard, OFTEN).not.toBe('');
    }
    await this.hear(...texts);
  }

  /** From a tab with no game in it to the main menu. */
  async enter(url: string, records: Records): Promise<void> {
    await store(this.#tab, url, records);
    await this.#tab.open(url);
    await expectSight(this.#tab, { screen: 'disclaimer' });
    // Of a new page, Orca names the title, the focused button, or both.
    const title = await this.#tab.run(() => document.title);
    await expect.poll(() => this.timesHeard(title) + this.timesHeard('Enter push button'), OFTEN).toBeGreaterThan(0);
    await this.press('Return', 'Main menu', 'push button');
  }

  #said(from?: number, to?: number): string {
    return this.#desktop.said.slice(from, to).filter(Boolean).join(' | ');
  }
}
