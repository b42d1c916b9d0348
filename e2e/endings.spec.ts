import {
  answersTo,
  button,
  choose,
  enter,
  expect,
  expectScene,
  panel,
  play,
  readOn,
  story,
  test,
} from './support/index.ts';
import {
  choiceGroup,
  choices,
  enterWithRecords,
  expectCounters,
  expectWaiting,
  lines,
  openStory,
  PLAY_AGAIN,
  seedPlayer,
  WHOLE_LINES,
  WHOLE_SCENES,
} from './support/story-page.ts';

function progress(page) {
  return page.getByRole('progressbar', { name: 'Story progress' });
}

async function expectEnding(page, id) {
  const { title, ending } = story.scenes[id];
  const channels = ending.color.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
  await expectScene(page, id);
  await expectWaiting(page, 'ending');
  await expect(panel(page).getByRole('heading', { level: 2 })).toHaveText(title);
  const label = panel(page).locator('.ending-label');
  await expect(label).toHaveText(ending.label, { useInnerText: true });
  await expect(label).toHaveCSS('color', `rgb(${channels.join(', ')})`);
  await expect(panel(page).locator('.page').getByRole('button')).toHaveCount(1);
  await expect(button(choiceGroup(page), PLAY_AGAIN)).toBeVisible();
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '100');
  await expect(page.locator('body')).toHaveAttribute('data-stage', ending.picture);
}

async function expectFirstScene(page) {
  await expectScene(page, 'introHouse');
  await expectCounters(page, 0, 0, 0);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '0');
}

test('a newcomer goes from launch to The Moonlit Promise and plays again with only Space, 1-4 and typing', async ({
  page,
}) => {
  // Every line is typed out, and the picture moves.
  test.slow();
  await enter(page, 'keyboard');
  await page.keyboard.press('Space');
  await expectFirstScene(page);
  const prologue = answersTo('arrival');
  await play(page, [...prologue, 'askAboutPlace', 'promiseHelp', 'standWithLuna'], 'keyboard');
  await expectEnding(page, 'endingLuna');
  await expectCounters(page, 7, 0, 1);

  for (let press = 0; press < 3; press++) await page.keyboard.press('Space');
  await expectWaiting(page, 'ending');
  await page.keyboard.press('1');
  await expectFirstScene(page);
});

test('the mouse reaches The Quiet Star, while the counters and the progress follow each choice', async ({ page }) => {
  await openStory(page, WHOLE_SCENES);
  await play(page, ['openLetter']);
  await expectCounters(page, 0, 0, 1);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '12.5');
  await play(page, ['climbHill', 'followLuna', 'moonlight', 'enterSchool']);
  await choose(page, 'studyCrest');
  await expectCounters(page, 3, 1, 1);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '75');
  const changed = page.locator('[data-stat][data-change]');
  await expect(changed).toHaveText(['Shadow 1']);
  expect(await changed.evaluate((pill) => getComputedStyle(pill, '::after').content)).toBe('"+1"');

  await play(page, ['copyCrest', 'buildTeam']);
  await expectEnding(page, 'endingScholar');
  await expectCounters(page, 3, 1, 4);
  await button(page, PLAY_AGAIN).click({ position: { x: 200, y: 10 } });
  await expectFirstScene(page);
});

test('the mouse reaches The Umbral Crown, reading on by the picture, the text and Next', async ({ page }) => {
  await openStory(page, WHOLE_SCENES);
  const answers = answersTo('endingDark');
  await play(page, answers.slice(0, -1));
  await button(page, 'Menu').click();
  await button(page, 'Preferences').click();
  await page.getByRole('radiogroup', { name: 'Text speed' }).getByText('Instant').click();
  await button(page.getByRole('dialog', { name: 'Preferences' }), 'Close').click();
  await button(page, 'Resume').click();
  await choose(page, answers.at(-1));

  await expect(lines(page)).toHaveCount(1);
  for (const [index, target] of [page.locator('.art'), lines(page).first(), button(page, 'Next')].entries()) {
    await target.click();
    await expect(lines(page)).toHaveCount(index + 2);
  }
  await readOn(page);
  await expectEnding(page, 'endingDark');
});

test('the arrows and Enter reach The Starfire Duel', async ({ page }) => {
  await openStory(page, WHOLE_SCENES);
  const answers = answersTo('endingChampion');
  await play(page, answers.slice(0, 4), 'keyboard');
  for (const id of answers.slice(4)) {
    const place = (await choices(page).evaluateAll((all) => all.map((it) => it.dataset.choice))).indexOf(id);
    for (let step = 0; step <= place; step++) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await readOn(page, 'keyboard');
  }
  await expectEnding(page, 'endingChampion');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('touch reaches The Starwood Constellation', async ({ page }) => {
    await seedPlayer(page, WHOLE_SCENES);
    await enterWithRecords(page, 'touch');
    await button(page, 'New story').tap();
    const answers = answersTo('endingFriendship');
    await play(page, answers.slice(0, 3), 'touch');
    await panel(page).getByRole('textbox').tap();
    await page.keyboard.insertText('healing');
    await button(page, 'Tell the wand').tap();
    await play(page, answers.slice(4), 'touch');
    await expectEnding(page, 'endingFriendship');
    await button(page, PLAY_AGAIN).tap({ position: { x: 200, y: 10 } });
    await expectFirstScene(page);
  });

  test('a tap on the picture, the text or Next reads one line @long', async ({ page }) => {
    await openStory(page, WHOLE_LINES);
    for (const [index, target] of [page.locator('.art'), lines(page).first(), button(page, 'Next')].entries()) {
      await target.tap();
      await expect(lines(page)).toHaveCount(index + 2);
    }
  });
});
