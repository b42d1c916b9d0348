import { beginBook } from '../src/engine/step.ts';
import { booksInOrder } from '../src/engine/story.ts';
import { framesOf } from '../tools/art/storyboard-frames.ts';
import { watchPainting } from '../tools/release/paint-watch.ts';
import { button, enter, expect, setPreferences, story, test } from './support/index.ts';

const opening = framesOf(story, beginBook(booksInOrder(story)[0]).state).map(({ picture }) => picture);
const hand = opening.findIndex(({ shot }) => shot.kind === 'detail' && shot.people.length > 0);

function coarse(page) {
  return page.locator('.host canvas').evaluate((canvas) => {
    const small = new OffscreenCanvas(24, 24).getContext('2d');
    small.imageSmoothingQuality = 'high';
    small.drawImage(canvas, 0, 0, 24, 24);
    return [...small.getImageData(0, 0, 24, 24).data];
  });
}

const difference = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

test('each line has its shot, names show in wide ones, and Back finds the picture that reading did', async ({
  page,
}) => {
  const untilPainted = await watchPainting(page);
  await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
  await enter(page);
  await button(page, 'New story').click();
  await expect(page.locator('body')).toHaveAttribute('data-stage', opening[0].setting);
  const coarsePicture = async () => {
    await untilPainted();
    return coarse(page);
  };

  const pictures = [];
  for (const [index, { shot, cast }] of opening.entries()) {
    if (index > 0) await page.keyboard.press('Space');
    await expect(page.locator('body')).toHaveAttribute('data-shot', shot.kind);
    pictures.push(await coarsePicture());
    if (shot.kind === 'wide') await expect(page.locator('.names span')).toHaveCount(cast.length);
    else if (shot.kind !== 'detail') await expect(page.locator('.names span')).toHaveCount(0);
  }
  expect(new Set(opening.map(({ shot }) => shot.kind)).size).toBeGreaterThan(2);
  expect(difference(pictures[0], pictures[opening.findIndex(({ shot }) => shot.kind === 'two')])).toBeGreaterThan(60);

  for (const read of pictures.slice(0, -1).reverse()) {
    await button(page, 'Back').click();
    expect(difference(await coarsePicture(), read)).toBeLessThan(12);
  }
});

test('a shot of a hand waits for its painting behind the last picture, while the text goes on', async ({ page }) => {
  // Only a hand in detail is painted this large.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const slow = new Promise((resolve) => Object.assign(window, { letPaint: resolve }));
    Worker.prototype.postMessage = function (message) {
      if (message.order?.scale > 6) slow.then(() => postMessage.call(this, message));
      else postMessage.call(this, message);
    };
  });
  await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
  await enter(page);
  await button(page, 'New story').click();
  await expect(page.locator('body')).toHaveAttribute('data-stage', opening[0].setting);
  const settled = async () => {
    let last = [];
    await expect(async () => {
      const before = last;
      last = await coarse(page);
      expect(last).toEqual(before);
    }).toPass({ intervals: [600] });
    return last;
  };
  for (let line = 1; line < hand; line++) await page.keyboard.press('Space');
  const before = await settled();

  await page.keyboard.press('Space');
  await expect(page.locator('body')).toHaveAttribute('data-shot', 'detail');
  expect(difference(await settled(), before)).toBeLessThan(12);
  await page.evaluate(() => letPaint());
  await expect.poll(async () => difference(await coarse(page), before)).toBeGreaterThan(60);
});

test('no frame of a cut shows the setting without its people', async ({ page }) => {
  const untilPainted = await watchPainting(page);
  await setPreferences(page, { textSpeed: 'instant' });
  await enter(page);
  await button(page, 'New story').click();
  for (let line = 0; line < hand; line++) await page.keyboard.press('Space');
  await untilPainted();
  // Back always cuts. The share of the picture that is skin is taken at every frame.
  const skin = await button(page, 'Back').evaluate(async (back) => {
    const canvas = document.querySelector('.host canvas');
    const small = new OffscreenCanvas(64, 64).getContext('2d');
    const skin = [];
    while (skin.length < 90) {
      await new Promise(requestAnimationFrame);
      if (skin.length === 10) back.click();
      small.drawImage(canvas, 0, 0, 64, 64);
      const { data } = small.getImageData(0, 0, 64, 64);
      skin.push(data.filter((red, at) => at % 4 === 0 && red > 190 && data[at + 2] > 120).length / 64 ** 2);
    }
    return skin;
  });
  await expect(page.locator('body')).toHaveAttribute('data-shot', 'two');
  expect(Math.abs(skin[0] - skin.at(-1))).toBeGreaterThan(0.02);
  expect(Math.min(...skin)).toBeGreaterThan(0.7 * Math.min(skin[0], skin.at(-1)));
});
