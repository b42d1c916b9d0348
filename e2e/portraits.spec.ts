import { expect, test } from './support/index.ts';
import { continueAt } from './support/places.ts';

test('a speaker’s portrait is painted, and round', async ({ page }) => {
  await continueAt(page, ['lessons']);
  await page.keyboard.press('Space');
  const alphas = () =>
    page
      .locator('.line .portrait canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) =>
        // The middle of the face, and a shoulder that lies outside the circle.
        [
          [0.5, 0.5],
          [0.25, 0.99],
        ].map(([x, y]) => canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data[3]),
      );
  await expect.poll(alphas).toEqual([255, 0]);
});
