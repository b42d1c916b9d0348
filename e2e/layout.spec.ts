import { button, expect, panel, play, readOn, test } from './support/index.ts';
import { choiceGroup, openStory, WHOLE_LINES, WHOLE_SCENES } from './support/story-page.ts';

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [980, 760],
  [1920, 1080],
  [2560, 1440],
];

/** Runs in the page: all that is wrong with the story screen at its present size. */
function layoutFaults() {
  const faults = [];
  const page = document.querySelector('.page');
  const nameOf = (element) => element.ariaLabel ?? (element.textContent.trim().slice(0, 30) || element.className);
  const isShownAt = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const topShows = (element) => {
    const { left, top, width } = element.getBoundingClientRect();
    return isShownAt(element, left + width / 2, top + 6);
  };
  const footShows = (element) => {
    const { left, bottom, width } = element.getBoundingClientRect();
    return isShownAt(element, left + width / 2, bottom - 6);
  };

  for (const root of [document.documentElement, document.body]) {
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push('The page overflows');
  }
  if (scrollX || scrollY) faults.push('The page has scrolled');
  if (page.scrollWidth > page.clientWidth) faults.push('The text overflows sideways');
  if (page.clientHeight < 150) faults.push('The text has no room');
  if (document.querySelector('.art').clientHeight < 100) faults.push('The picture has no room');

  for (const fixed of document.querySelectorAll(
    '.tools button, .bar button, .corner button, [data-stat], [role=progressbar]',
  )) {
    const { left, top, right, bottom, width, height } = fixed.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    if (!isInside || !isShownAt(fixed, left + width / 2, top + height / 2)) faults.push(`Cut off: ${nameOf(fixed)}`);
    if (fixed.matches('button') && Math.min(width, height) < 24) faults.push(`Too small: ${nameOf(fixed)}`);
  }

  const first = page.querySelector('input, [role=timer]') ?? page.querySelector('.line.new');
  if (!topShows(first)) faults.push(`Not in view: ${nameOf(first)}`);
  const fits = first.offsetHeight < page.clientHeight - 20;
  if (fits && !footShows(first)) faults.push(`Only partly in view: ${nameOf(first)}`);

  const { scrollTop } = page;
  for (const part of [[...page.querySelectorAll('.line')].at(-1), ...page.querySelectorAll('button, input')]) {
    if (!part.checkVisibility()) continue;
    for (const [edge, shows] of [
      ['top', topShows],
      ['bottom', footShows],
    ]) {
      page.scrollTop += part.getBoundingClientRect()[edge] - page.getBoundingClientRect()[edge];
      if (!shows(part)) faults.push(`Out of reach: ${nameOf(part)}`);
    }
  }
  page.scrollTop = scrollTop;
  return faults;
}

async function expectSoundLayout(page, what) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(layoutFaults), { message: `${what} at ${width}×${height}` }).toEqual([]);
  }
  await page.setViewportSize({ width: 320, height: 568 });
}

for (const textSize of [100, 200]) {
  test(`the main story fits every screen at text size ${textSize}%${textSize > 100 ? ' @long' : ''}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openStory(page, { ...WHOLE_LINES, textSize }, 'wandHall');
    await expectSoundLayout(page, 'A first line');
    await readOn(page, 'keyboard');
    await expectSoundLayout(page, 'The input');
    await play(page, ['W'.repeat(32), 'enterSchool', 'studyCrest'], 'keyboard');
    await expectSoundLayout(page, 'Four choices');

    for (const choice of await choiceGroup(page).getByRole('button').all()) {
      await page.keyboard.press('ArrowDown');
      await expect(choice.locator('kbd')).toBeInViewport();
    }
    await play(page, ['copyCrest', 'buildTeam'], 'keyboard');
    await expectSoundLayout(page, 'An ending');
  });
}

test('a countdown and a full casebook fit every screen at text size 200% @long', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.setFixedTime(Date.now());
  await openStory(page, { ...WHOLE_SCENES, textSize: 200 }, 'endingLuna', 'ldCountFour');
  await expectSoundLayout(page, 'Evidence');
  await play(page, ['ldChart'], 'keyboard');
  await expect(panel(page).getByRole('timer')).toBeVisible();
  await expectSoundLayout(page, 'A timed choice');
});

test('the shell is a window on a desktop and stacked on a phone, and the wheel scrolls only the text', async ({
  page,
}) => {
  await openStory(page, WHOLE_SCENES, 'crest');
  const boxes = () => Promise.all(['.shell', '.art', '.card'].map((part) => page.locator(part).boundingBox()));
  const [shell, art, card] = await boxes();
  expect(shell).toMatchObject({ width: 980, height: 760 });
  expect(card.x).toBeGreaterThan(art.x + art.width);

  await page.setViewportSize({ width: 390, height: 844 });
  const [, phoneArt, phoneCard] = await boxes();
  expect(phoneCard.y).toBeGreaterThan(phoneArt.y + phoneArt.height);
  await panel(page).hover();
  await page.mouse.wheel(0, 9000);
  await expect(choiceGroup(page).getByRole('button').last()).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Restart story')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
});
