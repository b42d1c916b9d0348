import {
  answersTo,
  button,
  enter,
  expect,
  expectScene,
  play,
  setPreferences,
  test,
  typeAnswer,
} from './support/index.ts';

/** How many times the canvas is drawn over the browser's next twenty frames. */
function drawings(page) {
  return page.evaluate(async () => {
    const context = document.querySelector('.host canvas').getContext('2d');
    const frames = new Set();
    context.drawImage = () => frames.add(document.timeline.currentTime);
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    delete context.drawImage;
    return frames.size;
  });
}

test('the picture moves, and rests under reduced motion and in a hidden tab', async ({ page }) => {
  await enter(page);
  await button(page, 'New story').click();
  await expect(page.locator('body')).toHaveAttribute('data-stage', 'home');
  const picture = () => page.locator('.host canvas').evaluate((canvas) => canvas.toDataURL());
  expect(await drawings(page)).toBeGreaterThan(3);
  await expect.poll(picture).not.toBe(await picture());

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => drawings(page)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => drawings(page)).toBeGreaterThan(3);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await drawings(page)).toBe(0);
});

test('the picture comes to rest under a dialog or without the focus, and wakes at a touch', async ({ page }) => {
  await enter(page);
  await button(page, 'New story').click();
  await expect(page.locator('body')).toHaveAttribute('data-stage', 'home');
  await button(page, 'Menu').click();
  await expect.poll(() => drawings(page), { timeout: 15_000 }).toBe(0);
  await button(page, 'Resume').click();
  await expect.poll(() => drawings(page)).toBeGreaterThan(3);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect.poll(() => drawings(page)).toBe(0);
  await page.mouse.move(5, 5);
  await expect.poll(() => drawings(page)).toBeGreaterThan(3);
});

test('the picture and the portraits come back after the browser has wiped its canvases', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = OffscreenCanvas.prototype;
    window.offscreen = new Set();
    OffscreenCanvas.prototype.getContext = function (...given) {
      offscreen.add(this);
      return getContext.apply(this, given);
    };
  });
  await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
  await enter(page);
  await button(page, 'New story').click();
  const canvases = page.locator('.host canvas, .portrait canvas');
  while ((await canvases.count()) < 2 || !(await page.locator('[data-shot=two], [data-shot=close]').count()))
    await page.keyboard.press('Space');
  const pictures = () => canvases.evaluateAll((all) => [all[0], all.at(-1)].map((canvas) => canvas.toDataURL()).join());
  let before = '';
  await expect(async () => {
    before = await pictures();
    await page.waitForTimeout(1500);
    expect((await pictures()) === before).toBe(true);
  }).toPass();
  await page.evaluate(() => {
    for (const canvas of [...offscreen, ...document.querySelectorAll('canvas')]) {
      canvas.getContext('2d').reset();
      canvas.dispatchEvent(new Event('contextrestored'));
    }
  });
  await expect.poll(async () => (await pictures()) === before, { timeout: 15_000 }).toBe(true);
});

test('a dimmed picture stays dim, however often it is drawn', async ({ page }) => {
  const brightness = () =>
    page.locator('.host canvas').evaluate(async (canvas) => {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, at) => sum + (at % 4 === 1 ? value : 0), 0) / (data.length / 4);
    });
  await enter(page);
  await expect(page.locator('body')).toHaveAttribute('data-stage', 'title');
  const full = await brightness();
  await button(page, 'Gallery').click();
  const dimmed = await brightness();
  expect(dimmed / full).toBeGreaterThan(0.15);
  expect(dimmed / full).toBeLessThan(0.5);
});

test('the typed power colors the picture @long', async ({ page }) => {
  await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
  await enter(page);
  await button(page, 'New story').click();
  const warmth = () =>
    page.locator('.host canvas').evaluate((canvas) => {
      const { data } = canvas
        .getContext('2d')
        .getImageData(canvas.width * 0.45, 0, canvas.width * 0.1, canvas.height * 0.6);
      return data.reduce((sum, value, at) => sum + [value, 0, -value, 0][at % 4], 0) / (data.length / 4);
    });
  // The scene ends on a face, so it is read only as far as the wide shot of the blaze.
  const name = async (power) => {
    await play(page, answersTo('wandHall'), 'keyboard');
    await typeAnswer(page, power);
    await expectScene(page, 'powerAnswers');
    await page.keyboard.press('Space');
  };
  await name('fire');
  await expect.poll(warmth).toBeGreaterThan(10);
  await button(page, 'Restart story').click();
  await name('ice');
  await expect(page.locator('body')).toHaveAttribute('data-stage', 'wandHall');
  await expect.poll(warmth).toBeLessThan(-10);
});

test('reading does not wait for the canvas', async ({ page }) => {
  await page.route(/\/(stage|worker)-[^/]*\.js$/, () => undefined);
  await page.goto('./', { waitUntil: 'commit' });
  await enter(page);
  await button(page, 'New story').click();
  await play(page, ['openLetter'], 'keyboard');
  await expectScene(page, 'introRoad');
  await expect(page.locator('body')).not.toHaveAttribute('data-stage');
});
