/** Plays by the page's hooks alone, in any browser. */
import { resolve } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { Tab } from './webdriver.ts';

/** The choice to take in each scene, on the way to `endingLuna`. Any other question gets its first answer. */
const ROUTE = 'openLetter climbHill followLuna enterSchool askAboutPlace promiseHelp standWithLuna'.split(' ');

interface Sight {
  screen?: string;
  stage?: string;
  scene?: string;
  waiting?: string;
  choices: string[];
}

export function tabOf(page: Page): Tab {
  return {
    open: (url) => page.goto(url),
    run: (script, input) => page.evaluate(`(${script})(${JSON.stringify(input)})`),
    press: (key) => page.keyboard.press(key),
    click: (xpath) => page.locator(xpath).first().click(),
    fill: (xpath, text) => page.locator(xpath)[xpath.includes('"file"') ? 'setInputFiles' : 'fill'](text),
  };
}

export function look(tab: Tab): Promise<Sight> {
  return tab.run(() => ({
    ...document.body.dataset,
    ...document.querySelector<HTMLElement>('[data-scene]')?.dataset,
    choices: [...document.querySelectorAll<HTMLElement>('[data-choice]')].map(({ dataset }) => dataset.choice ?? ''),
  }));
}

export function expectSight(tab: Tab, sight: Partial<Sight>): Promise<void> {
  return expect.poll(() => look(tab), { intervals: [100] }).toMatchObject(sight);
}

export function count(tab: Tab, selector: string): Promise<number> {
  return tab.run((wanted: string) => document.querySelectorAll(wanted).length, selector);
}

/** The button whose name starts so: in the dialog, if one is open. */
export function pressButton(tab: Tab, name: string): Promise<unknown> {
  const named = `starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")`;
  return tab.click(`//button[${named}][ancestor::dialog[@open] or not(//dialog[@open])]`);
}

export async function enterGame(tab: Tab, url: string): Promise<void> {
  await tab.open(url);
  await expectSight(tab, { screen: 'disclaimer' });
  // A driver clicks where the button was, and a font that comes late moves it.
  await expect.poll(() => tab.run(() => document.fonts.status)).toBe('loaded');
  await pressButton(tab, 'Enter');
  await expectSight(tab, { screen: 'menu' });
}

/** These saves bring their preferences too: text that does not type, and a picture that holds still. */
export async function importSaves(tab: Tab): Promise<void> {
  await pressButton(tab, 'Load');
  await tab.fill('//input[@type="file"]', resolve('e2e/fixtures/version-1.json'));
  const report = (): Promise<string> => tab.run(() => document.querySelector('dialog[open]')?.textContent ?? '');
  await expect.poll(report).toContain('Imported');
  await tab.press('Escape');
  await expect.poll(() => count(tab, 'dialog[open]')).toBe(0);
}

/** Follows the route until this scene asks its question, or ends the story. */
export async function playTo(tab: Tab, goal: string): Promise<void> {
  for (;;) {
    const { scene, waiting, choices } = await look(tab);
    const wanted = choices.findIndex((id) => ROUTE.includes(id));
    const isReading = waiting === 'typing' || waiting === 'line';
    if (scene === goal && !isReading && (waiting !== 'choice' || wanted >= 0)) return;
    if (isReading) await tab.press(' ');
    else if (waiting === 'choice') await tab.press(String(Math.max(wanted, 0) + 1));
    else if (waiting === 'input') {
      await tab.fill('//*[@data-scene]//input', 'moonlight');
      await tab.press('Enter');
    } else throw new Error(`On the way to ${goal}, ${scene} waits for: ${waiting}`);
  }
}
