/** What people do by habit, in a visual novel or in a browser. */

import { dialogNamed, openPreferences } from './support/dialogs.ts';
import {
  button,
  choose,
  enter,
  expect,
  expectScene,
  expectScreen,
  panel,
  readOn,
  story,
  test,
} from './support/index.ts';
import { centreOf } from './support/pointing.ts';
import { expectPressed, expectWaiting, lines, openStory, stopClock, WHOLE_LINES } from './support/story-page.ts';

test('Back closes one dialog or screen at a time, and then leaves', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'luna');
  await openPreferences(page);
  await page.goBack();
  await expect(page.locator('dialog')).toHaveAttribute('data-dialog', 'pause');
  await page.keyboard.press('Escape');
  await page.goBack();
  await expectScreen(page, 'menu');
  await page.waitForFunction(() => history.state === null);
  await button(page, 'Gallery').click();
  await expectScreen(page, 'gallery');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'menu');
  const game = page.url();
  await page.goBack();
  await expect(page).not.toHaveURL(game);
});

test('in a frame, the game adds nothing to the history of the page around it', async ({ page }) => {
  const body = '<link rel="icon" href="data:,"><iframe src="./" width="980" height="700"></iframe>';
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./host.html');
  const [game, entries] = [page.frames()[1], await page.evaluate(() => history.length)];
  await enter(game);
  await button(game, 'Preferences').click();
  await expect(game.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

for (const layout of ['book', 'theater']) {
  test(`in ${layout}, the wheel reads, a right click pauses, and a drag selects`, async ({ page }) => {
    await openStory(page, { ...WHOLE_LINES, layout }, 'luna');
    const { x, y } = await centreOf(page.locator('.art'));
    await page.mouse.move(x, y - 200);
    for (const [turn, count] of [
      [100, 2],
      [100, 3],
      [-100, 2],
    ]) {
      await page.mouse.wheel(0, turn);
      await expect(lines(page)).toHaveCount(count);
    }
    await page.mouse.click(x, y - 200, { button: 'right' });
    await expect(dialogNamed(page, 'pause')).toBeVisible();
    await page.mouse.click(5, 5, { button: 'right' });
    await expect(dialogNamed(page, 'pause')).toBeHidden();

    const line = panel(page).locator('.line.new p');
    const box = await line.boundingBox();
    const selected = () => page.evaluate(() => String(getSelection()));
    await page.mouse.move(box.x + 2, box.y + 4);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width - 2, box.y + box.height - 4, { steps: 3 });
    await page.mouse.up();
    expect(await selected()).toContain((await line.textContent()).slice(-20));
    await page.keyboard.press('Control+c');
    await line.click();
    expect(await selected()).toBe('');
    await expect(lines(page)).toHaveCount(2);
    await line.click();
    await expect(lines(page)).toHaveCount(3);

    await button(page, 'Log').focus();
    await page.mouse.click(x, y - 200);
    await expect(lines(page)).toHaveCount(4);
    await page.keyboard.press('b');
    await page.keyboard.press('Space');
    await expect(lines(page)).toHaveCount(4);
  });
}

test('Ctrl skips while it is held alone, and Auto keeps the screen awake', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      locks++;
      return { release: () => locks-- };
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await page.clock.install();
  await openStory(page, { ...WHOLE_LINES, skipUnread: true }, 'luna');
  await stopClock(page);
  await page.keyboard.down('Control');
  await page.clock.runFor(300);
  await page.keyboard.press('s');
  await page.clock.runFor(1000);
  await page.keyboard.up('Control');
  await expect(lines(page)).toHaveCount(1);
  await expect(page.locator('.notice')).toContainText('Saved');

  await page.keyboard.down('Control');
  await page.clock.runFor(470);
  await expectPressed(page, 'Skip', true);
  await page.keyboard.up('Control');
  await page.clock.runFor(1000);
  await expect(lines(page)).toHaveCount(2);

  for (const [key, held] of [
    ['a', 1],
    ['l', 0],
    ['l', 1],
    ['a', 0],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => locks)).toBe(held);
  }
});

/** As Chrome's does, it puts two `font` elements in the place of each text node, now and as more come. */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => it.data.trim() && !it.parentElement.closest('font'))) {
      const font = Object.assign(document.createElement('font'), { original: text });
      font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
      text.replaceWith(font);
    }
  };
  const observer = new MutationObserver(() => setTimeout(() => observer.isOn && translate()));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  observer.isOn = true;
  translate();
  window.showOriginal = () => {
    observer.isOn = false;
    for (const font of document.querySelectorAll('font:has(> font)')) font.replaceWith(font.original);
  };
}

test('under a page translator the whole page follows the story', async ({ page }) => {
  // The names under the cast wait for the canvas.
  const text = async () => (await page.locator('.shell > :not(.art), .art > :not(.names)').allTextContents()).join('');
  const readThrough = async () => {
    await readOn(page, 'keyboard');
    await choose(page, 'introduce', 'keyboard');
    await expectScene(page, 'luna');
    await readOn(page, 'keyboard');
  };
  await openStory(page, WHOLE_LINES, 'arrival');
  await readThrough();
  const plain = await text();
  while ((await panel(page).getAttribute('data-scene')) === 'luna') await page.keyboard.press('b');
  await page.keyboard.press('b');

  await page.evaluate(translatePage);
  await readThrough();
  await expectWaiting(page, 'choice');
  await expect(panel(page).locator('h2')).toHaveText(story.scenes.luna.title.toUpperCase());
  await expect.poll(text).toBe(plain.toUpperCase());
  await page.evaluate(() => showOriginal());
  expect(await text()).toBe(plain);
});
