/** Presses that were not meant, and work that must outlast them. */

import { dialogNamed, openPreferences, openSaves } from './support/dialogs.ts';
import { answersTo, button, enter, expect, expectScene, panel, play, readOn, story, test } from './support/index.ts';
import { expectAutosaved } from './support/places.ts';
import { choices, expectWaiting, openStory, WHOLE_LINES, WHOLE_SCENES } from './support/story-page.ts';

const naming = Object.values(story.scenes).find(({ book, input }) => book === 'main' && input).id;

test('a half-typed power outlasts a reload, and one Enter too many does not send it', async ({ page }) => {
  await openStory(page, WHOLE_LINES);
  await play(page, answersTo(naming), 'keyboard');
  expect(await readOn(page, 'keyboard')).toBe('input');
  await page.keyboard.type('half a moo');
  await expectAutosaved(page);
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Quick save:')).toBeVisible();
  await page.reload();
  await enter(page);
  await button(page, 'Continue').click();
  await expect(panel(page).getByRole('textbox')).toHaveValue('half a moo');

  await button(page, 'Back').click();
  await expectWaiting(page, 'line');
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await expect(panel(page).getByRole('alert')).toContainText('Press Enter again');
  await page.waitForTimeout(800);
  await page.keyboard.press('Enter');
  await expect(panel(page)).not.toHaveAttribute('data-scene', naming);
});

test('Space after Undo, or after Restart story, reads on', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'introGates');
  await button(page, 'Restart story').press('Enter');
  await expect(button(page, 'Next')).toBeFocused();
  await button(page, 'Restart story').focus();
  await button(page, 'Undo').press('Enter');
  await expectScene(page, 'introGates');
  await page.keyboard.press('Space');
  await expectScene(page, 'introGates');
  await expect(page.locator('[data-home]')).toBeFocused();
});

test('a click that was on its way to Next does not take the choice that has just come there', async ({ page }) => {
  await openStory(page, { textSpeed: 'fast', reducedMotion: 'off' }, 'introGates');
  const scene = await panel(page).getAttribute('data-scene');
  await readOn(page, 'keyboard');
  await page.keyboard.press('b');
  await expectWaiting(page, 'line');
  await page.keyboard.press('Space');
  const { x, y, width, height } = await button(page, 'Next').boundingBox();
  const spot = { clientX: x + width / 2, clientY: y + height / 2 };
  await page.mouse.move(spot.clientX, spot.clientY);
  // From within the page, so that a slow machine cannot make the click late.
  await page.evaluate(async (at) => {
    while (!document.querySelector('[data-choice]')) await new Promise(requestAnimationFrame);
    document.querySelector('[data-choice]').dispatchEvent(new MouseEvent('click', { ...at, detail: 1, bubbles: true }));
  }, spot);
  await expectScene(page, scene);
  await choices(page)
    .first()
    .click({ position: { x: 8, y: 8 } });
  await expect(panel(page)).not.toHaveAttribute('data-scene', scene);
});

test('in a small box, every word is shown before its line is turned, and the arrow tells the truth', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openStory(page, { ...WHOLE_LINES, layout: 'theater', textSize: 200 });
  const look = () =>
    page.evaluate(() => {
      const line = [...document.querySelectorAll('[data-line]')].at(-1);
      const box = line.closest('[data-scrolls]');
      const hidden = line.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
      return { text: line.textContent, hidden, hasArrow: box.querySelector('[data-shown]') !== null };
    });
  let scrolls = 0;
  for (let press = 0; press < 14 && (await panel(page).getAttribute('data-waiting')) === 'line'; press++) {
    const before = await look();
    await page.keyboard.press('Space');
    if ((await look()).text === before.text) scrolls++;
    else expect(before.hidden).toBeLessThan(12);
  }
  expect(scrolls).toBeGreaterThan(0);
  for (let press = 0; press < 5; press++) {
    await page.keyboard.press('b');
    await expect.poll(() => look().then(({ hidden, hasArrow }) => hasArrow && hidden < -2)).toBe(false);
  }
});

test('a double click exports once, a name is never cut, and keys do what they show', async ({ page }) => {
  await openStory(page, { ...WHOLE_SCENES, singleKeys: false }, 'introGates');
  await readOn(page, 'keyboard');
  await expect(choices(page).first().locator('kbd')).toBeHidden();
  const saves = await openSaves(page);
  let downloads = 0;
  page.on('download', () => downloads++);
  await button(saves, 'Export saves').dblclick();

  await button(saves, 'Save in a new slot').press('Enter');
  await saves.getByRole('button', { name: 'Rename' }).press('Enter');
  await expect(dialogNamed(page, 'rename').getByRole('textbox')).toBeFocused();
  await page.keyboard.insertText(`${'x'.repeat(60)}👩‍🚀`);
  await page.keyboard.press('Enter');
  await expect(dialogNamed(page, 'rename').getByRole('alert')).toContainText('up to 60 characters');
  await dialogNamed(page, 'rename')
    .getByRole('textbox')
    .fill(`${'x'.repeat(59)}👩‍🚀`);
  await page.keyboard.press('Enter');
  await expect(saves.getByRole('heading', { name: 'x👩‍🚀' })).toBeVisible();
  expect(downloads).toBe(1);

  await page.keyboard.press('Escape');
  const slider = (await openPreferences(page)).getByLabel('Music volume', { exact: true });
  for (const [key, value] of Object.entries({ Home: '0', End: '100' })) {
    await slider.press(key);
    await expect(slider).toHaveValue(value);
  }
});

test('an import that ends behind another dialog reports in its own', async ({ page }) => {
  await openStory(page, WHOLE_SCENES);
  const saves = await openSaves(page);
  await page.evaluate(() => {
    const read = File.prototype.arrayBuffer;
    File.prototype.arrayBuffer = function () {
      return new Promise((resume) => Object.assign(window, { resume })).then(() => read.call(this));
    };
  });
  await page.locator('input[type=file]').setInputFiles('e2e/fixtures/version-2.json');
  await button(saves, 'Export or import as text').click();
  await page.evaluate('resume()');
  await expect(page.locator('[data-notices]').getByText(/Imported \d/)).toBeAttached();
  await expect(dialogNamed(page, 'saveText')).not.toContainText('Imported');
  await page.keyboard.press('Escape');
  await expect(saves.getByRole('status')).toContainText('Imported');
});
