/** One intention is one action, by thumb and by mouse. The page's clock is stopped, so each beat is exact. */

import { dialogNamed, openSaves } from './support/dialogs.ts';
import { button, expect, expectScene, panel, readOn, test } from './support/index.ts';
import { centreOf, isUnder } from './support/pointing.ts';
import { choices, expectWaiting, lines, openStory, stopClock, WHOLE_LINES } from './support/story-page.ts';

test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

async function openStill(page, preferences, ...scenes) {
  await page.clock.install();
  await openStory(page, { ...WHOLE_LINES, ...preferences }, ...scenes);
  await stopClock(page);
}

async function drum(page, { x, y }, taps) {
  for (let tap = 0; tap < taps; tap++) {
    await page.clock.fastForward(500);
    await page.touchscreen.tap(x + (tap % 2) * 5, y - (tap % 3) * 2);
  }
}

/** Steps back to the line before the question, and returns a spot where its first button of this kind will come. */
async function spotToCome(page, target) {
  await readOn(page, 'keyboard');
  await target.first().scrollIntoViewIfNeeded();
  const spot = await centreOf(target.first());
  await button(page, 'Back').press('Enter');
  await expectWaiting(page, 'line');
  return spot;
}

for (const layout of ['book', 'theater']) {
  test(`in ${layout}, a steady thumb chooses nothing, and an aimed one chooses at once`, async ({ page }) => {
    await openStill(page, { layout }, 'luna');
    const spot = await spotToCome(page, choices(page));
    await drum(page, spot, 7);
    await expectScene(page, 'luna');
    expect(await isUnder(choices(page), spot)).toBe(true);
    await expect(page.getByText('Tapping on never chooses.')).toBeVisible();
    await page.clock.fastForward(1000);
    await page.touchscreen.tap(spot.x, spot.y);
    await expectScene(page, 'lunch');

    while (await button(page, 'Next').count()) await drum(page, await centreOf(button(page, 'Next')), 1);
    await choices(page).last().tap();
    await expect(panel(page)).not.toHaveAttribute('data-scene', 'lunch');
  });

  for (const [what, selector, ...scenes] of [
    ['evidence', '[data-evidence]', 'endingLuna', 'ldCountOne'],
    ['the last power', '.typing .primary', 'arrival', 'wandHall'],
    ['Play again', '.choice', 'endingLuna'],
  ]) {
    test(`in ${layout}, a steady thumb leaves ${what} alone @long`, async ({ page }) => {
      await openStill(page, { layout }, ...scenes);
      const target = panel(page).locator(selector);
      const spot = await spotToCome(page, target);
      await drum(page, spot, 4);
      await expectScene(page, scenes.at(-1));
      await expect(target.first()).toBeVisible();
    });
  }
}

test('a thumb on the picture opens no aside that comes up beneath it', async ({ page }) => {
  // A moving camera would carry the label out from under the thumb.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openStill(page, {});
  const aside = page.locator('[data-aside]').first();
  while (!(await aside.count())) await page.keyboard.press('Space');
  await expect(async () => {
    await page.clock.runFor(500);
    expect(await aside.getAttribute('data-place')).not.toBe('docked');
  }).toPass({ timeout: 15_000 });
  const spot = await centreOf(aside.locator('.tag'));
  await page.keyboard.press('b');
  await drum(page, spot, 3);
  expect(await isUnder(aside, spot)).toBe(true);
  await expect(aside).toHaveAttribute('data-seen', 'false');
});

test('the arrow that says there is more scrolls, and no tap goes through it', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await openStill(page, { textSpeed: 'scene' }, 'luna');
  const scrolled = () => page.locator('.page').evaluate((it) => it.scrollTop);
  const [spot, before] = [await centreOf(page.locator('.more-below')), await scrolled()];
  await drum(page, spot, 8);
  expect(await scrolled()).toBeGreaterThan(before);
  await expect(choices(page).last()).toBeInViewport();
  await expectScene(page, 'luna');
});

test('a double click goes no further than the dialog that it opens or closes', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStory(page, WHOLE_LINES, 'luna');
  await button(page, 'Log').dblclick();
  await expect(dialogNamed(page, 'log')).toBeVisible();
  const picture = await page.locator('.art').boundingBox();
  await page.mouse.dblclick(picture.x + 8, picture.y + picture.height / 2);
  await expect(dialogNamed(page, 'log')).toBeHidden();
  await expect(lines(page)).toHaveCount(1);

  const saves = await openSaves(page);
  await button(saves, 'Save in a new slot').dblclick();
  await saves.getByRole('button', { name: /^Overwrite/ }).click();
  const question = await centreOf(button(dialogNamed(page, 'confirm'), 'Overwrite'));
  // Wherever the question stands, this puts Load beneath its button.
  await saves
    .getByRole('button', { name: /^Load/ })
    .first()
    .evaluate((load, { x, y }) => {
      const { left, top } = load.getBoundingClientRect();
      load.style.cssText = `position: relative; z-index: 1; translate: ${x - left - 10}px ${y - top - 10}px`;
    }, question);
  await page.mouse.dblclick(question.x, question.y);
  await expect(dialogNamed(page, 'confirm')).toBeHidden();
  expect(await isUnder(saves.getByRole('button', { name: /^Load/ }), question)).toBe(true);
  await expect(saves.getByRole('button', { name: /^Overwrite/ })).toHaveCount(1);
});
