import { button, enter, expect, panel, play, readOn, story, test } from './support/index.ts';
import { layoutFaults, smallTargets } from './support/layout-faults.ts';
import {
  choiceGroup,
  expectWaiting,
  lines,
  openStory,
  PLAY_AGAIN,
  seedPlayer,
  WHOLE_LINES,
  WHOLE_SCENES,
} from './support/story-page.ts';

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [980, 760],
  [1920, 1080],
];

const PHONES = SIZES.slice(0, 3);

const LOOKS = [
  { ui: 1, text: 1, dyslexia: false },
  { ui: 1.3, text: 1, dyslexia: true },
  { ui: 1, text: 2, dyslexia: false },
];

/** As Preferences would, without the time that its dialog takes. */
function setLook({ ui, text, dyslexia }) {
  const { style, classList } = document.documentElement;
  style.setProperty('--ui-scale', ui);
  style.setProperty('--text-scale', text);
  classList.toggle('dyslexia-font', dyslexia);
  return document.fonts.load('1em OpenDyslexic');
}

async function expectSoundLayout(page, what, sizes = SIZES) {
  const faults = [];
  for (let turn = 0; turn < 2; turn++) {
    const layout = await page.locator('body').getAttribute('data-layout');
    for (const look of LOOKS) {
      await page.evaluate(setLook, look);
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        const where = `${layout} ${width}×${height} ${Object.values(look)}`;
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${where}: ${fault}`));
      }
    }
    // A field would take the key, and the notebook covers the button.
    const switching = button(page, 'Theater layout');
    await ((await switching.isVisible()) ? switching.press('Enter') : page.keyboard.press('t'));
  }
  await page.evaluate(() => document.querySelector<HTMLElement>('[data-home]')?.focus());
  expect.soft(faults, what).toEqual([]);
}

test('nothing overlaps or is cut off, at any size, scale or font, in either layout @long @promise', async ({
  page,
}) => {
  await openStory(page, WHOLE_LINES, 'wandHall');
  await readOn(page, 'keyboard');
  // The first is an upright phone under its keyboard.
  await expectSoundLayout(page, 'The input', [[390, 420], SIZES[2]]);
  await play(page, ['W'.repeat(32), 'enterSchool', 'studyCrest'], 'keyboard');
  // A passing notice would be there at some sizes and not others. The ending's are checked at all of them.
  await expect(page.locator('.notice')).toHaveCount(0);
  await expectSoundLayout(page, 'Four choices');
  await page.setViewportSize({ width: 320, height: 568 });
  for (const choice of await choiceGroup(page).getByRole('button').all()) {
    await page.keyboard.press('ArrowDown');
    await expect(choice.locator('kbd')).toBeInViewport();
  }
  // With the clock held, the ending's notices stay.
  await play(page, ['copyCrest'], 'keyboard');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(page, ['buildTeam'], 'keyboard');
  await expect(page.locator('.notice').first()).toBeVisible();
  await expectSoundLayout(page, 'An ending, with its notices');
});

for (const [what, scene, preferences] of [
  ['evidence', 'ldCountFour', WHOLE_LINES],
  ['a timed choice after a whole scene', 'ldStair', WHOLE_SCENES],
  ['a choice under the board', 'mmBell', WHOLE_LINES],
  ['the notebook', 'mmBellSentence', WHOLE_LINES],
]) {
  test(`${what} fits a phone too @long`, async ({ page }) => {
    await page.clock.setFixedTime(Date.now());
    await openStory(page, preferences, 'endingLuna', scene);
    await readOn(page, 'keyboard');
    await expectSoundLayout(page, what, PHONES);
  });
}

test('Theater fills the window, keeps every control within reach, and H leaves only the picture', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'arrival');
  const [art, body] = [page.locator('.art'), page.locator('body')];
  const whole = { x: 0, y: 0, ...page.viewportSize() };
  const part = `Part ${story.scenes.arrival.chapterNumber} of ${story.books.main.chapterCount}`;
  await expect(body).toHaveAttribute('data-layout', 'book');
  await expect(page.locator('.part:visible')).toHaveText(part);
  await page.keyboard.press('t');
  await expect(body).toHaveAttribute('data-layout', 'theater');
  await expect(page.locator('.part:visible')).toHaveText(part);
  expect(await art.boundingBox()).toEqual(whole);

  await page.mouse.move(640, 200);
  await expect(page.locator('.tools')).toHaveCSS('opacity', '0');
  await readOn(page, 'keyboard');
  await expect(lines(page).filter({ visible: true })).toHaveCount(1);
  const [choices, line] = [await choiceGroup(page).boundingBox(), await lines(page).last().boundingBox()];
  expect(choices.y + choices.height).toBeLessThan(line.y);
  await button(page, 'Back').click();
  await expectWaiting(page, 'line');
  await expect(page.locator('.tools')).toHaveCSS('opacity', '1');
  await button(page, 'Theater layout').click();
  await expect(body).toHaveAttribute('data-layout', 'book');

  await page.keyboard.press('h');
  await expect(panel(page)).toHaveCSS('opacity', '0');
  expect(await art.boundingBox()).toEqual(whole);
  await page.keyboard.press('Space');
  await expect(panel(page)).toHaveCSS('opacity', '1');
  await expectWaiting(page, 'line');
});

test('a chapter opens on a card that takes no key, and an ending on its picture', async ({ page }) => {
  await page.clock.install();
  await openStory(page, WHOLE_LINES, 'endingLuna');
  const [art, shell] = [await page.locator('.art').boundingBox(), await page.locator('.shell').boundingBox()];
  expect(art.width).toBe(shell.width);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, PLAY_AGAIN).click();
  await expect(page.locator('.chapter-card b')).toHaveAttribute('data-text', 'Leaving Home');
  await page.keyboard.press('Space');
  await expect(lines(page)).toHaveCount(2);
  await expect(page.locator('.chapter-card')).toHaveCount(0);
});

test.describe('on a small phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('the menu offers two books at once and fits, and every target is 44 px', async ({ page }) => {
    await seedPlayer(page, WHOLE_LINES, 'endingLuna');
    await enter(page, 'touch');
    await expect(page.getByRole('group', { name: 'Books' })).toBeVisible();
    for (const size of [
      { width: 568, height: 320 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(size);
      for (const entry of await page.getByRole('button').all()) await expect(entry).toBeInViewport({ ratio: 0.99 });
    }
    const expectLarge = async (where) => expect.soft(await page.evaluate(smallTargets), where).toEqual([]);
    await expectLarge('the menu');
    for (const name of ['Load', 'Preferences', 'Run history', 'Gallery', 'Flowchart']) {
      await button(page, name).tap();
      await expect(page.locator('dialog, .screen-bar')).toBeVisible();
      await expectLarge(name);
      await page.keyboard.press('Escape');
    }
    await button(page, 'Continue').tap();
    await button(page, 'Casebook').tap();
    await expectLarge('the casebook');
  });

  test('the arrow that says there is more scrolls, and chooses nothing', async ({ page }) => {
    await openStory(page, WHOLE_LINES, 'crest');
    await readOn(page, 'keyboard');
    const scrolled = () => page.locator('.page').evaluate(({ scrollTop }) => scrollTop);
    const before = await scrolled();
    await page.locator('.more-below').tap();
    expect(await scrolled()).toBeGreaterThan(before);
    await expect(panel(page)).toHaveAttribute('data-scene', 'crest');
  });
});

test('the shell is a window on a desktop and stacked on a phone, and the wheel scrolls only the text', async ({
  page,
}) => {
  await openStory(page, WHOLE_SCENES, 'crest');
  await readOn(page, 'keyboard');
  const boxes = () => Promise.all(['.shell', '.art', '.card'].map((part) => page.locator(part).boundingBox()));
  const [shell, art, card] = await boxes();
  expect(shell).toMatchObject({ width: 980, height: 760 });
  expect(card.x).toBeGreaterThan(art.x + art.width);

  await page.setViewportSize({ width: 390, height: 844 });
  const [, phoneArt, phoneCard] = await boxes();
  expect(phoneCard.y).toBeGreaterThan(phoneArt.y + phoneArt.height);
  await page.setViewportSize({ width: 390, height: 420 });
  const [, squatArt, squatCard] = await boxes();
  expect(squatCard.y, 'under a keyboard').toBeGreaterThan(squatArt.y + squatArt.height);
  await page.setViewportSize({ width: 390, height: 844 });
  await panel(page).hover();
  await page.mouse.wheel(0, 9000);
  await expect(choiceGroup(page).getByRole('button').last()).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Restart story')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
});
