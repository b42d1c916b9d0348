import { button, enter, expect, expectScene, expectScreen, readOn, test } from './support/index.ts';
import { seedProgress, story } from './support/progress.ts';

const BOOK = /\/book-\d+-[^/]*\.js$/;

test.use({ reducedMotion: 'reduce' });

test('the first scene shows before any book is asked for, and the rest follows unasked', async ({ page }) => {
  const asked = [];
  await page.route(/\/(book-\d+|collections)-[^/]*\.js$/, async (route) => {
    asked.push(await page.locator('body').getAttribute('data-screen'));
    await route.continue();
  });
  await enter(page);
  await button(page, 'New story').click();
  await expectScene(page, story.books.main.start);
  const parts = Object.keys(story.books).length + 1;
  await expect.poll(() => asked, { timeout: 30_000 }).toEqual(Array(parts).fill('story'));
});

test('a save whose book does not come is still listed, says why it waits, and then opens @long @promise', async ({
  page,
  watch,
}) => {
  watch.allow(/book-\d+-/);
  await seedProgress(page, 'endingLuna', 'ldTicket');
  await page.route(BOOK, (route) => route.fulfill({ status: 503 }));
  await enter(page);
  await button(page, 'Load').click();
  await expect(page.locator('[data-save]')).toHaveCount(2);
  await expect(page.locator('[data-save].faulty')).toHaveCount(0);
  await button(page, `Load autosave: ${story.scenes.ldTicket.title}`).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('Fetching the book…')).toBeVisible();
  await expect(button(page, 'Reload')).toBeVisible();
  await expectScreen(page, 'menu');

  await page.unroute(BOOK);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectScene(page, 'ldTicket');
  expect(await readOn(page)).not.toBe('ending');
});
