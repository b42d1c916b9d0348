import { beginBook } from '../src/engine/step.ts';
import { booksInOrder } from '../src/engine/story.ts';
import { framesOf } from '../tools/art/storyboard-frames.ts';
import { watchStudio } from '../tools/release/studio-watch.ts';
import { button, enter, expect, setPreferences, story, test } from './support/index.ts';

const opening = framesOf(story, beginBook(booksInOrder(story)[0]).state).map(({ picture }) => picture);

test('each line has its shot, names show in wide ones, and Back finds the picture that reading did', async ({
  page,
}) => {
  const untilPainted = await watchStudio(page);
  await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
  await enter(page);
  await button(page, 'New story').click();
  await expect(page.locator('body')).toHaveAttribute('data-stage', opening[0].setting);
  const coarsePicture = async () => {
    await untilPainted();
    return page.locator('.host canvas').evaluate((canvas) => {
      const small = new OffscreenCanvas(24, 24).getContext('2d');
      small.imageSmoothingQuality = 'high';
      small.drawImage(canvas, 0, 0, 24, 24);
      return [...small.getImageData(0, 0, 24, 24).data];
    });
  };
  const difference = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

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
