import { readFileSync } from 'node:fs';
import { booksInOrder, scenesOf } from '../src/engine/story.ts';
import {
  answersTo,
  button,
  enter,
  expect,
  expectScene,
  expectScreen,
  play,
  seedProgress,
  setPreferences,
  story,
  test,
} from './support/index.ts';

const sceneCount = Object.keys(story.scenes).length;
const frameCount = sceneCount + Object.values(story.backgrounds).filter(({ gallery }) => gallery).length;
const visited = ['introHouse', 'introRoad', 'introGates', 'wandHall', 'powerAnswers', 'arrival'];
const idsOf = (page, hook) =>
  page.locator(`[data-${hook}][data-locked=false]`).evaluateAll((all, name) => all.map((it) => it.dataset[name]), hook);

async function open(page, screen, ...scenes) {
  await seedProgress(page, ...scenes);
  await setPreferences(page, { textSpeed: 'scene', reducedMotion: 'on' });
  await enter(page);
  await button(page, screen).click();
}

/** How many of a canvas's pixels have a color, are gray, or are the gold of the run in hand. */
function census(canvas) {
  return canvas.evaluate((it) => {
    const { data } = it.getContext('2d').getImageData(0, 0, it.width, it.height);
    const counts = { colored: 0, gray: 0, gold: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue, alpha] = data.subarray(at, at + 4);
      if (alpha > 0) counts[Math.max(red, green, blue) - Math.min(red, green, blue) > 6 ? 'colored' : 'gray']++;
      if (red > 230 && green > 185 && green < 215 && blue < 135) counts.gold++;
    }
    return counts;
  });
}

test('the flowchart names only visited scenes, traces the run, and is walked by arrows', async ({ page }) => {
  await open(page, 'Flowchart', 'arrival');
  await expect(page.locator('[data-node]')).toHaveCount(sceneCount);
  expect(await idsOf(page, 'node')).toEqual(visited);
  const markup = await page.locator('main').evaluate((main) => main.outerHTML.replace(/data-node="\w+"/g, ''));
  const bookTitles = Object.values(story.books).map(({ title }) => title);
  const named = Object.values(story.scenes).filter(
    ({ title }) => markup.includes(title) && !bookTitles.includes(title),
  );
  expect(named.map(({ id }) => id).sort()).toEqual(visited.toSorted());
  await expect.poll(async () => (await census(page.locator('.chart canvas'))).gold).toBeGreaterThan(300);

  await expect(page.locator('[data-node=arrival]')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator(':focus')).toHaveAttribute('data-node', /wandHall|powerAnswers/);
  await page.locator('[data-node=introGates]').focus();
  for (const id of ['introRoad', 'introHouse']) {
    await page.keyboard.press('ArrowUp');
    await expect(page.locator(`[data-node=${id}]`)).toBeFocused();
  }
  await expect(page.locator('[data-node=introHouse]')).toHaveAccessibleDescription(
    `On this run. Leads to: ${story.scenes.introRoad.title}.`,
  );

  for (const [index, book] of booksInOrder(story).entries()) {
    await page.keyboard.press(String(index + 1));
    await expect(button(page, book.title)).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('[data-node]:visible')).toHaveCount(scenesOf(story, book.id).length);
    await expect(page.locator('[data-node]:focus')).toBeInViewport();
  }
  await page.keyboard.press('Escape');
  await expectScreen(page, 'menu');
});

test('opened from the pause menu, the flowchart returns to the same line', async ({ page }) => {
  await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
  await enter(page);
  await button(page, 'New story').click();
  await button(page, 'Next').click();
  await button(page, 'Next').click();
  const line = page.locator('.line').last();
  await expect(page.locator('.line')).toHaveCount(3);
  const text = await line.textContent();
  await button(page, 'Menu').click();
  await button(page, 'Flowchart').click();
  await expectScreen(page, 'flowchart');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeVisible();
  await button(page, 'Flowchart').click();
  await button(page, 'Back to the story').click();
  await expect(line).toHaveText(text);

  await button(page, 'Menu').click();
  await button(page, 'Main menu').click();
  await button(page, 'Flowchart').click();
  await expectScreen(page, 'flowchart');
  await expect(button(page, 'Back to the story')).toHaveCount(0);
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  test('the flowchart zooms by button, key, wheel and pinch, and a drag opens no star @long', async ({ page }) => {
    await open(page, 'Flowchart', 'arrival');
    const zoom = page.locator('output');
    await button(page, 'Zoom in').click();
    await expect(zoom).toHaveText('125%');
    await page.keyboard.press('-');
    await button(page, 'Zoom out').click();
    await expect(zoom).toHaveText('75%');
    await button(page, 'Reset zoom').click();
    await expect(zoom).toHaveText('100%');

    // Only a chart that is larger than the screen can be moved.
    for (let step = 0; step < 4; step++) await page.keyboard.press('+');
    await expect(zoom).toHaveText('200%');
    const star = page.locator('[data-node=arrival]');
    const { x, y } = await star.boundingBox();
    await page.mouse.move(x + 44, y + 44);
    await page.mouse.down();
    await page.mouse.move(x + 144, y + 94, { steps: 4 });
    await page.mouse.up();
    expect(await star.boundingBox()).toMatchObject({ x: expect.closeTo(x + 100, 0), y: expect.closeTo(y + 50, 0) });
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await page.mouse.wheel(0, -100);
    await expect(zoom).toHaveText('231%');
    const zoomed = await star.boundingBox();
    expect(zoomed.x + zoomed.width / 2).toBeCloseTo(x + 144, 0);

    await page.keyboard.press('0');
    const touch = await page.context().newCDPSession(page);
    const fingers = (apart) => [-1, 1].map((side, id) => ({ x: 300 + side * apart, y: 400, id }));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(100) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(50) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(zoom).toHaveText('50%');
  });
});

test('a hint moves to a visited scene and marks it, and Play from here restores it and keeps the run in hand', async ({
  page,
}) => {
  await open(page, 'Flowchart', 'endingLuna', 'lunch');
  const press = async (id) => {
    await page.locator(`[data-node=${id}]`).focus();
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('ArrowDown');
  await press('endingDark');
  await button(page, 'Give me a hint').click();
  const hinted = page.locator('[data-hinted]');
  await expect(hinted).toBeFocused();
  await expect(hinted).toBeInViewport();
  await expect(hinted).toHaveAttribute('data-locked', 'false');
  const { title } = story.scenes[await hinted.getAttribute('data-node')];
  await expect(page.locator('footer').getByRole('status')).toContainText(`Play from “${title}”, and`);

  await press('endingLuna');
  const bond = /Bond (\d+)/.exec(await page.getByRole('dialog').textContent())[1];
  expect(Number(bond)).toBeGreaterThan(3);
  await button(page, 'Play from here').click();
  await expectScene(page, 'endingLuna');
  await expect(page.locator('[data-stat=bond]')).toHaveText(`Bond ${bond}`);
  await button(page, 'Menu').click();
  await button(page, 'Main menu').click();
  await button(page, 'Run history').click();
  await expect(page.getByRole('heading', { name: story.scenes.lunch.title })).toBeVisible();
});

test('the gallery shows recovered frames in monochrome, and one opens in color and can be saved', async ({ page }) => {
  await open(page, 'Gallery', 'arrival');
  await expect(page.locator('[data-frame]')).toHaveCount(frameCount);
  const [home, road, gates, hall, power, arrival] = visited;
  const pictures = ['picture-kettleBursts', road, gates, 'picture-trunkGoes', hall, power, 'picture-miraCalls'];
  expect(await idsOf(page, 'frame')).toEqual([home, ...pictures, arrival]);
  await expect(page.getByText(`9 of ${frameCount} frames recovered`)).toBeVisible();
  const first = page.locator('[data-frame=introHouse]');
  await expect.poll(() => census(first.locator('canvas'))).toEqual({ colored: 0, gray: 384 * 216, gold: 0 });
  await button(page, 'Mistakes Were Made').click();
  await expect(page.locator('[data-frame=mmNotices]')).toBeInViewport();
  await page.locator('[data-frame=lunch]').dispatchEvent('click');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await first.click();
  const viewer = page.getByRole('dialog', { name: story.scenes.introHouse.title });
  await expect(viewer).toContainText(story.backgrounds.home.description);
  await expect(page.locator('body')).toHaveAttribute('data-stage', 'home');
  const { colored, gray } = await census(viewer.locator('canvas'));
  expect(colored).toBeGreaterThan(gray);
  await button(page, 'Next').click();
  await expect(page.locator('body')).toHaveAttribute('data-stage', 'kettleBursts');
  const { label, description } = story.backgrounds.kettleBursts;
  await expect(page.getByRole('dialog', { name: label })).toContainText(description);
  await button(page, 'Previous').click();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('dialog', { name: story.scenes.arrival.title })).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 60_000 }),
    button(page, 'Save picture').click(),
  ]);
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'starwood-arrival.png',
    1920,
    1080,
  ]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'menu');
});

test('the casebook follows the run, and an achievement outlives Back and a restart', async ({ page }) => {
  await setPreferences(page, { textSpeed: 'scene', reducedMotion: 'on' });
  await enter(page);
  await button(page, 'New story').click();
  const casebook = page.getByRole('dialog', { name: 'Casebook' });
  await play(page, answersTo('arrival'));
  await page.keyboard.press('c');
  await expect(casebook).toContainText('The Starwood Letter');
  await button(casebook, 'Relationships').click();
  await expect(casebook).toContainText('Bond +1');
  await expect(casebook).toContainText('Luna trusts you with a little more.');
  await expect(casebook).not.toContainText('Luna Trust');
  await button(casebook, 'People').click();
  await expect(casebook.getByRole('heading', { name: 'Luna' })).toBeVisible();
  await expect(casebook).not.toContainText('Wren');
  await page.keyboard.press('Escape');

  await button(page, 'Back').click();
  await button(page, 'Restart story').click();
  await page.keyboard.press('c');
  await button(casebook, 'Evidence').click();
  await expect(casebook).not.toContainText('The Starwood Letter');
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await button(page, 'Achievements').click();
  await expect(page.locator('[data-achievement]')).toHaveCount(Object.keys(story.achievements).length);
  await expect(page.locator('[data-achievement]', { hasText: 'Two Hundred and Twelve' })).toHaveAttribute(
    'data-locked',
    'false',
  );
  await expect(page.locator('[data-achievement]', { hasText: 'Visit every scene of every book' })).toContainText(
    `6 of ${sceneCount}`,
  );
  for (const { title } of Object.values(story.achievements).filter(({ secret, when }) => secret && !when.typed)) {
    await expect(page.getByRole('dialog', { name: 'Achievements' })).not.toContainText(title);
  }
});
