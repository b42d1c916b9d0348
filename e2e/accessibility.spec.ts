import type { Dialog } from '../src/systems/dialogs.ts';
import { expectAxeFindsNothing } from './support/axe.ts';
import { closeDialogs, dialogNamed, prefer, toMainMenu } from './support/dialogs.ts';
import {
  button,
  choose,
  enter,
  expect,
  expectScreen,
  exportAfter,
  panel,
  preferenceRecords,
  readOn,
  seed,
  story,
  test,
  typeAnswer,
} from './support/index.ts';
import { dialogTour } from './support/tour.ts';

test('axe finds nothing on the disclaimer, or on the menu of a new player', async ({ page }) => {
  await page.goto('./');
  await expectScreen(page, 'disclaimer');
  await expectAxeFindsNothing(page, 'the disclaimer');
  await enter(page);
  await prefer(page, { 'Reduced motion': 'On' });
  await expectAxeFindsNothing(page, 'the menu, with locked books');
  await prefer(page, { 'High contrast': true });
  await expectAxeFindsNothing(page, 'the menu in high contrast');
  await page.reload();
  await expect(page.locator('html')).toHaveClass(/high-contrast/);
  await expectAxeFindsNothing(page, 'the disclaimer in high contrast');
});

test('in forced colors, the menu shows where the focus is and what is unavailable', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await enter(page);
  const [open, closed] = [button(page, 'New story'), button(page, 'The Lost Dreamer')];
  await expect(open).toBeFocused();
  await expect(open).toHaveCSS('outline-width', '3px');
  await expect(closed).not.toHaveCSS('color', await open.evaluate((entry) => getComputedStyle(entry).color));
  await expect(page.locator('.menu-column')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

for (const highContrast of [false, true]) {
  test.describe(highContrast ? 'in high contrast @long' : 'in normal contrast', () => {
    test.beforeEach(async ({ page }) => {
      const { records } = JSON.parse(await exportAfter('endingLuna', 'endingWakes', 'endingSeventhStar', 'wandHall'));
      const preferences = preferenceRecords({
        highContrast,
        markers: highContrast,
        textSpeed: 'scene',
        reducedMotion: 'on',
      });
      await seed(page, { ...records, ...preferences, 'slot/torn': 'torn' });
      await enter(page);
    });

    test('axe finds nothing in any dialog @long @promise', async ({ page }) => {
      for (const [name, open] of Object.entries(dialogTour())) {
        await open(page);
        await expect(dialogNamed(page, name as Dialog['name'])).toBeVisible();
        await expectAxeFindsNothing(page, `the ${name} dialog`);
        if (name !== 'casebook') continue;
        for (const tab of await dialogNamed(page, name).locator('[aria-pressed="false"]').allTextContents()) {
          await button(dialogNamed(page, name), tab).click();
          await expectAxeFindsNothing(page, `the casebook's ${tab}`);
        }
      }
    });

    test('axe finds nothing on any screen, whatever the story waits for', async ({ page }) => {
      const check = (where: string) => expectAxeFindsNothing(page, where);
      const checkWaiting = async (waiting: string, where = waiting) => {
        await expect(panel(page)).toHaveAttribute('data-waiting', waiting);
        await check(`the story: ${where}`);
      };
      const openStar = (selector: string) => page.locator(selector).first().press('Enter');
      const playFrom = async (scene: string) => {
        await toMainMenu(page);
        await button(page, 'Flowchart').click();
        await page.locator(`[data-node="${scene}"]`).dispatchEvent('click');
        await button(page, 'Play from here').click();
      };

      await check('the menu');
      await button(page, 'Gallery').click();
      await check('the gallery');
      await page.keyboard.press('Escape');
      await button(page, 'Flowchart').click();
      await check('the flowchart');
      await openStar('[data-node="crest"]');
      await check('an unvisited star');
      await closeDialogs(page);
      await openStar('[data-node="endingDark"]');
      await button(page, 'Give me a hint').click();
      await expect(page.locator('[data-hinted]')).toBeFocused();
      await check('the flowchart, with a hint');
      await page.keyboard.press('Escape');

      await button(page, 'Continue').click();
      await typeAnswer(page, '');
      await expect(panel(page).getByRole('alert')).toBeVisible();
      await checkWaiting('input', 'a refused input');
      await typeAnswer(page, 'frost');
      await choose(page, 'enterSchool');
      await choose(page, 'introduce');
      await checkWaiting('choice');
      await page.keyboard.press('t');
      await checkWaiting('choice', 'in Theater');
      await page.keyboard.press('t');
      const { description = 'none' } = story.backgrounds[story.scenes.luna?.bg ?? ''] ?? {};
      await expect(page.getByRole('img', { name: description })).toBeVisible();
      await playFrom('ldCountOne');
      await checkWaiting('evidence');
      await playFrom('endingSeventhStar');
      while ((await readOn(page, 'keyboard')) === 'choice') await page.keyboard.press('1');
      await checkWaiting('ending');
      await playFrom('ldStair');
      await expect(page.getByRole('timer')).toBeVisible();
      await checkWaiting('choice', 'a timed choice');

      await prefer(page, { 'Text speed': 'Instant' });
      await button(page, 'Back').click();
      await checkWaiting('line');
      await prefer(page, { 'Text speed': 'Slow', 'Focus mode': true });
      // With the date held, the line is still typing when axe has finished.
      await page.clock.setFixedTime(Date.now());
      await page.keyboard.press('Space');
      await checkWaiting('typing', 'typing, in focus mode');
    });
  });
}
