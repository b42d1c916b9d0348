import type { Locator, Page } from '@playwright/test';
import type { SettingValues } from '../src/systems/storage/records.ts';
import { closeDialogs, dialogNamed, openPreferences, prefer } from './support/dialogs.ts';
import {
  button,
  choose,
  enter,
  expect,
  expectScene,
  panel,
  preferenceRecords,
  readOn,
  readRecords,
  seed,
  story,
  test,
} from './support/index.ts';
import { continueAt, placeOn, readLines, recordsAfter, resume } from './support/places.ts';

// The volumes, mute and menu music are heard in sound.spec.ts.

const lastLine = (page: Page) => panel(page).locator('.line p').last();

function styleOf(element: Locator, property: string, pseudo?: string) {
  return element.evaluate(
    (shown, [name = '', part]) => getComputedStyle(shown, part).getPropertyValue(name),
    [property, pseudo],
  );
}

test('every preference is stored as it is set, and shown again after a reload', async ({ page }) => {
  await seed(page, await recordsAfter(['introHouse'], { reducedMotion: 'system' }));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await enter(page);
  const options = {
    'Text speed': 'Fast',
    'Auto speed': 'Slow',
    'Timed choices': 'Off',
    Layout: 'Theater',
    'Reduced motion': 'On',
  };
  const sliders = {
    'Master volume': 10,
    'Music volume': 20,
    'Ambience volume': 40,
    'Effects volume': 30,
    'UI scale': 90,
    'Text size': 110,
  };
  const switches = {
    'Skip unread text': true,
    'Read aloud': true,
    Mute: true,
    'High contrast': true,
    'Color-blind-safe markers': true,
    'Dyslexia-friendly font': true,
    'Focus mode': true,
    'Single-key shortcuts': false,
  };
  await prefer(page, { ...options, ...sliders, ...switches, 'Menu music': 'Rain on the Skylight' });
  // Its type makes a new preference fail to compile until it is listed.
  const stored: SettingValues = {
    textSpeed: 'fast',
    autoSpeed: 'slow',
    timedChoices: 'off',
    layout: 'theater',
    reducedMotion: 'on',
    masterVolume: 10,
    musicVolume: 20,
    ambienceVolume: 40,
    effectsVolume: 30,
    uiScale: 90,
    textSize: 110,
    skipUnread: true,
    readAloud: true,
    muted: true,
    highContrast: true,
    markers: true,
    dyslexiaFont: true,
    focusMode: true,
    singleKeys: false,
    menuMusic: 'home',
  };
  await expect.poll(() => readRecords(page)).toMatchObject({ settings: { settings: stored } });

  await page.reload();
  await enter(page);
  const preferences = await openPreferences(page);
  const control = (label: string) => preferences.getByLabel(label, { exact: true });
  for (const [label, name] of Object.entries(options))
    await expect(control(label).getByRole('radio', { name })).toBeChecked();
  for (const [label, value] of Object.entries(sliders)) await expect(control(label)).toHaveValue(String(value));
  for (const [label, checked] of Object.entries(switches)) await expect(control(label)).toBeChecked({ checked });
  await expect(control('Menu music')).toHaveValue('home');

  await control('Master volume').press('ArrowRight');
  await expect(control('Master volume')).toHaveAttribute('aria-valuetext', '20%');
  await control('Mute').press('Space');
  await expect(control('Mute')).not.toBeChecked();
  await control('Auto speed').getByRole('radio', { name: 'Slow' }).press('ArrowRight');
  await expect(control('Auto speed').getByRole('radio', { name: 'Normal' })).toBeChecked();
});

test('text speed runs from slow typing to the whole scene at once', async ({ page }) => {
  await page.clock.install({ time: new Date('2031-01-01') });
  await page.clock.pauseAt(new Date('2031-01-02'));
  await continueAt(page, ['introHouse']);
  const typed: number[] = [];
  for (const speed of ['Slow', 'Normal', 'Fast']) {
    await prefer(page, { 'Text speed': speed });
    await readLines(page, 1);
    await page.clock.runFor(500);
    const untyped = (await lastLine(page).locator('.untyped').allTextContents()).join('');
    typed.push(((await lastLine(page).textContent()) ?? '').trim().length - untyped.length);
    await page.keyboard.press('b');
  }
  const [slow = 0, normal = 0, fast = 0] = typed;
  expect(slow).toBeGreaterThan(5);
  expect(normal).toBeGreaterThan(slow * 1.5);
  expect(fast).toBeGreaterThan(normal * 1.5);

  await prefer(page, { 'Text speed': 'Instant' });
  await readLines(page, 1);
  await expect(panel(page)).toHaveAttribute('data-waiting', 'line');
  expect((await placeOn(page)).lines).toHaveLength(2);
  await prefer(page, { 'Text speed': 'Whole scene' });
  await expect(panel(page)).toHaveAttribute('data-waiting', 'choice');
});

test('the display preferences change the page at once', async ({ page }) => {
  await continueAt(page, ['arrival'], { textSpeed: 'scene' });
  await choose(page, 'introduce');
  const tool = button(page, 'Log');
  const sizes = () =>
    Promise.all([lastLine(page), tool].map(async (it) => Number.parseFloat(await styleOf(it, 'font-size'))));
  const [text = 0, controls = 0] = await sizes();

  await prefer(page, { 'Text size': 200 });
  expect(await sizes()).toEqual([expect.closeTo(text * 2, 1), controls]);
  await prefer(page, { 'Text size': 100, 'UI scale': 130 });
  expect(await sizes()).toEqual([expect.closeTo(text * 1.3, 1), expect.closeTo(controls * 1.3, 1)]);

  const change = () => styleOf(page.locator('[data-stat="bond"]'), 'content', '::after');
  const hasDyslexicFont = () =>
    page.evaluate(() =>
      [...document.fonts].some(({ family, status }) => family === 'OpenDyslexic' && status === 'loaded'),
    );
  expect(await change()).not.toContain('up');
  expect(await hasDyslexicFont()).toBe(false);
  await expect(panel(page)).not.toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await prefer(page, {
    'UI scale': 100,
    'High contrast': true,
    'Color-blind-safe markers': true,
    'Dyslexia-friendly font': true,
  });
  await expect(panel(page)).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(lastLine(page)).toHaveCSS('color', 'rgb(255, 255, 255)');
  expect(await change()).toContain('up +1');
  await expect(lastLine(page)).toHaveCSS('font-family', /^OpenDyslexic/);
  await expect.poll(hasDyslexicFont).toBe(true);

  const trimmings = [tool, page.locator('[data-stat="bond"]'), page.getByRole('progressbar')];
  await prefer(page, { 'Focus mode': true });
  for (const hidden of trimmings) await expect(hidden).toBeHidden();
  for (const kept of [page.locator('[data-host] canvas'), lastLine(page), page.locator('[data-choice]').first()])
    await expect(kept).toBeVisible();
  await button(page, 'Menu').click();
  await button(dialogNamed(page, 'pause'), 'Back').click();
  await expectScene(page, 'arrival');
  await prefer(page, { 'Focus mode': false });
  for (const shown of trimmings) await expect(shown).toBeVisible();
});

test('reduced motion follows the system until the player chooses @long', async ({ page }) => {
  await page.addInitScript(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      drawImage(this: CanvasRenderingContext2D, ...args: unknown[]) {
        if (this.canvas.closest('[data-host]')) Object.assign(window, { drew: true });
        Reflect.apply(drawImage, this, args);
      },
    });
  });
  const isDrawing = () =>
    page.evaluate(async () => {
      const seen = Object.assign(window, { drew: false });
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return seen.drew;
    });
  const expectMotion = async (moving: boolean) => {
    await expect.poll(isDrawing, { intervals: [0] }).toBe(moving);
    await expect
      .poll(async () => (await styleOf(page.locator('[data-stat="bond"]'), 'animation-name')) !== 'none')
      .toBe(moving);
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await seed(page, { ...(await recordsAfter(['luna'])), ...preferenceRecords({}) });
  await enter(page);
  await resume(page);
  await expect(page.locator('body')).toHaveAttribute('data-stage', story.scenes.luna?.bg ?? '');
  await expectMotion(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expectMotion(true);
  await prefer(page, { 'Reduced motion': 'On' });
  await expectMotion(false);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await prefer(page, { 'Reduced motion': 'Off' });
  await expectMotion(true);
});

test('read aloud says each line and the choices, and stops when it is turned off @long', async ({ page }) => {
  await page.addInitScript(() => {
    const queue: string[] = [];
    Object.assign(window, { queue });
    speechSynthesis.speak = ({ text }) => void queue.push(text);
    speechSynthesis.cancel = () => void queue.splice(0);
  });
  // It is spoken a sentence at a time.
  const unspaced = (texts: unknown[]) => texts.join('').replace(/\s/g, '');
  const expectSaying = async (texts: unknown[]) =>
    expect(unspaced(await page.evaluate(() => (window as unknown as { queue: string[] }).queue))).toBe(unspaced(texts));
  const { title, lines = [], choices = [] } = story.scenes.luna ?? {};
  await continueAt(page, ['luna']);
  await expectSaying([]);

  await prefer(page, { 'Read aloud': true });
  await expectSaying([`${title}.`, `Octavio: ${lines[0]?.text}`]);
  await readLines(page, 1);
  await expect(page.locator('[data-announcer]'), 'a screen reader would say it a second time').toBeEmpty();
  await expectSaying([`Luna: ${lines[1]?.text}`]);
  await readOn(page, 'keyboard');
  await expectSaying([lines.at(-1)?.text, ...choices.map(({ label }, index) => `${index + 1}. ${label}`)]);

  await prefer(page, { 'Read aloud': false });
  await expectSaying([]);
});

test('with single-key shortcuts off, letters and digits do nothing and the other keys still work @long', async ({
  page,
}) => {
  await continueAt(page, ['arrival'], { textSpeed: 'scene' });
  await readOn(page, 'keyboard');
  await prefer(page, { 'Single-key shortcuts': false });
  for (const key of '1blcmasq') await page.keyboard.press(key);
  await expectScene(page, 'arrival');
  await expect(page.locator('dialog, [aria-pressed="true"]')).toHaveCount(0);
  await page.keyboard.press('Control+l');
  await expect(dialogNamed(page, 'saves')).toBeVisible();
  await closeDialogs(page);

  await prefer(page, { 'Single-key shortcuts': true });
  await page.keyboard.press('1');
  await expectScene(page, 'luna');
});
