import {
  answersTo,
  button,
  choose,
  expect,
  expectScene,
  expectScreen,
  firstAnswers,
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
  seedPlayer,
  setTabHidden,
  stopClock,
  WHOLE_LINES,
  WHOLE_SCENES,
} from './support/story-page.ts';

const DREAMER = story.books['lost-dreamer'];
const STAR = story.books['seventh-star'];
const JAR = story.scenes.ldShakingJar;

async function pressByTab(page, name) {
  const target = button(page, name);
  for (let step = 0; step < 30 && !(await target.evaluate((it) => it === document.activeElement)); step++) {
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
}

async function expectLocked(page, { title, opensAfter }) {
  await expect(button(page, title)).toHaveAttribute('aria-disabled', 'true');
  await expect(button(page, title).getByText(opensAfter.hint)).toBeVisible();
  await expect(button(page, title)).toHaveAccessibleDescription(opensAfter.hint);
  await pressByTab(page, title);
  await expectScreen(page, 'menu');
}

async function expectAnnouncedAndLeave(page, { title }) {
  // Notices wait their turn, each for a few seconds.
  const notice = page.locator('[aria-live]').getByText(`${title} is waiting on the main menu.`);
  await expect(async () => {
    if (!(await notice.isVisible())) await page.clock.runFor(2000);
    expect(await notice.isVisible()).toBe(true);
  }).toPass({ intervals: [0], timeout: 60_000 });
  await page.keyboard.press('Escape');
  await pressByTab(page, 'Main menu');
  await expect(button(page, title)).toHaveAccessibleDescription(/^Open, and waiting/);
  await expect(page.locator('[data-book]:focus')).toHaveAccessibleDescription(/^Open, and waiting/);
}

async function openAtTheJar(page, preferences) {
  await page.clock.install();
  await seedPlayer(page, preferences, 'endingLuna', JAR.id);
  await enterWithRecords(page);
  await stopClock(page);
  await button(page, 'Continue').click();
  await expectScene(page, JAR.id);
}

function timer(page) {
  return panel(page).getByRole('timer');
}

test('the keyboard alone plays from a main ending, through the waking, to the true conclusion @long @promise', async ({
  page,
}) => {
  test.slow();
  await page.clock.install();
  // The way to the waking may take a choice that only the clock makes.
  await seedPlayer(page, { ...WHOLE_SCENES, timedChoices: 'off' }, 'hollowDoor');
  await enterWithRecords(page);
  await stopClock(page);
  await expectLocked(page, DREAMER);
  await expectLocked(page, STAR);
  await pressByTab(page, 'Continue');
  await play(page, ['standWithLuna'], 'keyboard');
  await expectAnnouncedAndLeave(page, DREAMER);

  await expectLocked(page, STAR);
  await pressByTab(page, DREAMER.title);
  await expectScene(page, 'ldAfterPromise');
  const dream = answersTo('endingWakes', ['endingLuna'], 'Juniper');
  const signed = dream.indexOf('Juniper') + 1;
  await play(page, dream.slice(0, signed), 'keyboard');
  await expect(panel(page)).toContainText('Juniper');
  expect(await play(page, dream.slice(signed), 'keyboard')).toBe('ending');
  await expectScene(page, 'endingWakes');
  await expectAnnouncedAndLeave(page, STAR);

  await pressByTab(page, STAR.title);
  expect(await play(page, answersTo('endingSeventhStar', ['endingLuna', 'endingWakes']), 'keyboard')).toBe('ending');
  await expectScene(page, 'endingSeventhStar');
  await expect(panel(page)).toContainText('moonlight');
  const thanks = page.getByText('Thank you for playing.');
  await page.keyboard.press('End');
  await expect(thanks).toBeInViewport();
  await page.keyboard.press('1');
  await expectScene(page, 'ssStatement');
});

test('the keyboard alone plays Mistakes Were Made to an ending, solving cases on the way @long @promise', async ({
  page,
}) => {
  test.slow();
  await seedPlayer(page, WHOLE_SCENES, 'endingLuna');
  await enterWithRecords(page);
  await pressByTab(page, 'Mistakes Were Made');
  const answers = firstAnswers('mistakes-were-made', ['endingLuna']);
  expect(answers.filter((answer) => answer.includes('+')).length).toBeGreaterThanOrEqual(3);
  expect(await play(page, answers, 'keyboard')).toBe('ending');
  await expect(panel(page)).toHaveAttribute('data-scene', /^mmEnding/);
});

test('the credits roll over the picture of the true conclusion @long', async ({ page }) => {
  await openStory(page, { textSpeed: 'scene' }, 'endingLuna', 'endingWakes', 'endingSeventhStar');
  const roll = page.locator('.art .roll');
  const thanks = roll.getByText('Thank you for playing.');
  await expect(thanks).toBeAttached();
  await expect(thanks).not.toBeInViewport();
  await roll.evaluate((it) => {
    const [animation] = it.getAnimations();
    animation.pause();
    animation.currentTime = 0.75 * animation.effect.getComputedTiming().endTime;
  });
  await expect(thanks).toBeInViewport();
});

test('a countdown begins with the choices, is seen and announced, rests out of sight, and takes its own route', async ({
  page,
}) => {
  await openAtTheJar(page, WHOLE_LINES);
  await page.clock.runFor(2000 * JAR.timeLimit);
  await expect(timer(page)).toHaveCount(0);
  await readOn(page, 'keyboard');
  await expect(timer(page)).toHaveText('12 s');
  await expect(timer(page)).toBeInViewport();
  await expect(panel(page).getByRole('alert')).toHaveText(/This choice is timed/);
  await expect(panel(page).locator(`[data-choice=${JAR.timeoutChoiceId}]`)).toHaveCount(0);
  await page.clock.runFor(3000);
  await expect(timer(page)).toHaveText('9 s');

  for (const key of ['Escape', 'l', 'Control+l']) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.clock.runFor(20_000);
    await page.keyboard.press('Escape');
  }
  await setTabHidden(page, true);
  await page.clock.runFor(20_000);
  await setTabHidden(page, false);
  await expect(timer(page)).toHaveText('9 s');

  await page.clock.runFor(8500);
  await expect(panel(page).getByRole('alert')).toHaveText('Time is nearly up.');
  await page.clock.runFor(600);
  await expectScene(page, 'ldJarBreaks');
  await expect(button(page, 'Next')).toBeFocused();
});

test('a countdown can be made long, or turned off for a choice to wait @long', async ({ page }) => {
  await openAtTheJar(page, { ...WHOLE_SCENES, timedChoices: 'long' });
  await expect(timer(page)).toHaveText('36 s');
  // The whole scene has come at once, and the clock waits until there has been time to read it.
  await page.clock.runFor(13_000);
  await expect(timer(page)).toHaveText('36 s');
  while (await timer(page).getAttribute('data-note')) await page.clock.runFor(900);
  await page.clock.runFor(13_000);
  await expect(timer(page)).toHaveText('23 s');

  await button(page, 'Menu').click();
  await button(page, 'Preferences').click();
  await page.getByRole('radiogroup', { name: 'Timed choices' }).getByText('Off').click();
  for (const _ of ['preferences', 'pause']) await page.keyboard.press('Escape');
  await expect(timer(page)).toHaveCount(0);
  await page.clock.runFor(60_000);
  await expect(choices(page)).toHaveCount(JAR.choices.length);
  await choose(page, JAR.timeoutChoiceId);
  await expectScene(page, 'ldJarBreaks');
});

test('wrong evidence has a reply and a cost, and Back stops at an answer', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'endingLuna', 'ldCountOne');
  await expectWaiting(page, 'evidence');
  await expect(panel(page).getByText(story.scenes.ldCountOne.present.prompt)).toBeVisible();
  await expect(choiceGroup(page)).toBeFocused();
  const [bond, shadow, friends] = (await page.locator('[data-stat] b').allTextContents()).map(Number);
  const wrong = await panel(page)
    .locator('[data-evidence]:not([data-evidence=ldSlipper])')
    .first()
    .getAttribute('data-evidence');

  await page.setViewportSize({ width: 320, height: 800 });
  await page.keyboard.press('ArrowUp');
  await expect(panel(page).locator('[data-evidence]').last()).toBeInViewport();
  await expect(panel(page).getByText(story.scenes.ldCountOne.present.prompt)).toBeInViewport({ ratio: 0.9 });

  await choose(page, wrong);
  await expectScene(page, 'ldWrong');
  await expect(button(page, 'Back')).toHaveAttribute('aria-disabled', 'true');
  await page.keyboard.press('b');
  await expectScene(page, 'ldWrong');
  await expectCounters(page, bond, shadow + 1, friends);

  await readOn(page, 'keyboard');
  await expectScene(page, 'ldCountOne');
  await choose(page, 'ldSlipper', 'keyboard');
  await page.keyboard.press('b');
  await expectScene(page, 'ldCountTwo');
  await expectCounters(page, bond, shadow + 1, friends + 1);
  await page.keyboard.press('l');
  await expect(page.getByRole('dialog').locator('.answer').last()).toHaveText(
    `You presented ${story.evidence.ldSlipper.name}`,
  );
});

test('a closed choice says what it lacks, and cannot be taken', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'endingLuna', 'ldLodge');
  await play(page, ['ldTraceForLuna'], 'keyboard');
  const { id, lacks } = story.scenes.ldLodge.choices.find((choice) => choice.needs);
  const closed = panel(page).locator(`[data-choice=${id}]`);
  await expect(closed).toHaveAttribute('aria-disabled', 'true');
  await expect(closed).toContainText(lacks);
  const before = await lines(page).allTextContents();
  await choose(page, id, 'keyboard');
  await closed.click({ force: true });
  await expect(lines(page)).toHaveText(before);
});
