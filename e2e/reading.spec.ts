import { fillText } from '../src/engine/text.ts';
import { button, choose, expect, expectScene, panel, play, readOn, readRecords, story, test } from './support/index.ts';
import {
  choices,
  enterWithRecords,
  expectCounters,
  expectPressed,
  expectWaiting,
  lines,
  openStory,
  seedPlayer,
  setTabHidden,
  stopClock,
  WHOLE_LINES,
  WHOLE_SCENES,
} from './support/story-page.ts';

async function openWithClockStopped(page, preferences, ...scenes) {
  await page.clock.install();
  await openStory(page, preferences, ...scenes);
  await stopClock(page);
}

async function expectRestOutOfSight(page, milliseconds) {
  const before = await lines(page).allTextContents();
  await page.keyboard.press('l');
  await page.clock.runFor(milliseconds);
  await setTabHidden(page, true);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.clock.runFor(milliseconds);
  await expect(lines(page)).toHaveText(before);
  await setTabHidden(page, false);
}

test('Back goes by line and across choices, restoring the counters, also after a load', async ({ page }) => {
  await openStory(page, WHOLE_LINES);
  const back = button(page, 'Back');
  await expect(back).toHaveAttribute('aria-disabled', 'true');
  await readOn(page, 'keyboard');
  const firstScene = await lines(page).allTextContents();
  await back.click();
  await expect(lines(page)).toHaveText(firstScene.slice(0, -1));
  await expect(choices(page)).toHaveCount(0);

  await play(page, ['openLetter'], 'keyboard');
  await choose(page, 'climbHill');
  await expectCounters(page, 1, 0, 1);
  await expect.poll(async () => JSON.stringify((await readRecords(page))['auto/main'])).toContain('introGates');
  await page.reload();
  await enterWithRecords(page);
  await button(page, 'Continue').click();
  await expectScene(page, 'introGates');

  await back.click();
  await expectScene(page, 'introRoad');
  await expectWaiting(page, 'choice');
  await expectCounters(page, 0, 0, 1);
  for (let left = await lines(page).count(); left > 0; left--) await page.keyboard.press('b');
  await expect(lines(page)).toHaveText(firstScene);
  await expectCounters(page, 0, 0, 0);
  await choose(page, 'openLetter');
  await expectCounters(page, 0, 0, 1);
});

test('the Log holds what was said and chosen in this run, and opens at its end', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'arrival');
  await choose(page, 'studyCrest');
  await button(page, 'Back').click();
  await play(page, ['introduce']);
  const said = await lines(page).evaluateAll((all) =>
    all.map((line) => line.querySelector('p').textContent.replace(/^(\w+) (?=“)/, '$1: ')),
  );
  await button(page, 'Log').click();
  const log = page.getByRole('dialog', { name: 'Log' });
  const route = ['introHouse', 'introRoad', 'introGates', 'wandHall', 'powerAnswers', 'arrival', 'luna'];
  await expect(log.getByRole('heading', { level: 3 })).toHaveText(route.map((id) => story.scenes[id].title));
  await expect(log.locator('.answer')).toHaveText(
    route
      .slice(0, -1)
      .map((id) => (id === 'wandHall' ? 'You wrote moonlight' : `You chose ${story.scenes[id].choices[0].label}`)),
  );
  const lastScene = log.locator('.episode').last().locator('p');
  await expect(lastScene).toHaveText(said);
  await expect(lastScene.last()).toBeInViewport();
  await page.keyboard.press('Home');
  await expect(log.getByText(story.scenes.introHouse.lines[0].text)).toBeInViewport();
});

test('Auto gives a long line longer, rests out of sight, and waits at choices, puzzles and the input', async ({
  page,
}) => {
  await openWithClockStopped(page, WHOLE_LINES);
  await button(page, 'Auto').click();
  await expectPressed(page, 'Auto', true);
  // The second line is more than twice as long as the first.
  await page.clock.runFor(3500);
  await expect(lines(page)).toHaveCount(2);
  await page.clock.runFor(4500);
  await expect(lines(page)).toHaveCount(2);
  await expectRestOutOfSight(page, 20_000);

  for (const [scene, choice] of [
    ['introHouse', 'openLetter'],
    ['introRoad', 'climbHill'],
    ['introGates', 'followLuna'],
  ]) {
    await page.clock.runFor(90_000);
    await expectScene(page, scene);
    if (scene === 'introGates') {
      await expect(page.locator('[data-puzzle]')).toBeVisible();
      await page.keyboard.press('Space');
      await page.clock.runFor(90_000);
    }
    await choose(page, choice, 'keyboard');
  }
  await page.clock.runFor(150_000);
  await expectWaiting(page, 'input');
});

test('Skip passes read text and lone choices, and stops at a puzzle, the input, real choices and unread text', async ({
  page,
}) => {
  await openWithClockStopped(page, { reducedMotion: 'on' }, 'luna');
  await button(page, 'Restart story').click();
  await button(page, 'Skip').click();
  await expectRestOutOfSight(page, 2000);
  await page.clock.runFor(5000);
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await expectPressed(page, 'Skip', false);
  await page.keyboard.press('Space');
  await button(page, 'Skip').click();
  await page.clock.runFor(5000);
  await expectWaiting(page, 'input');
  await expectPressed(page, 'Skip', false);
  await expect(panel(page).getByRole('textbox')).toHaveValue('moonlight');

  await page.keyboard.press('Enter');
  await page.keyboard.press('s');
  await page.clock.runFor(3000);
  await expectScene(page, 'arrival');
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await page.keyboard.press('Space');
  await page.keyboard.press('s');
  await page.clock.runFor(3000);
  await expectWaiting(page, 'choice');
  await expectPressed(page, 'Skip', false);
  await expect(choices(page).first()).toHaveAccessibleDescription('Chosen before');
  await expect(choices(page).first().getByTitle('Chosen before')).toBeVisible();
  await expect(panel(page).getByTitle('Chosen before')).toHaveCount(1);

  await choose(page, 'studyCrest', 'keyboard');
  await page.keyboard.press('s');
  await page.clock.runFor(2000);
  await expect(lines(page)).toHaveCount(1);
  await expectPressed(page, 'Skip', false);
  await expect(page.getByText('You have not read this part yet.')).toBeVisible();
});

test('Skip, allowed unread text, still stops at a lone choice never taken, and when the player reads on @long', async ({
  page,
}) => {
  await openWithClockStopped(page, { ...WHOLE_LINES, skipUnread: true });
  await page.keyboard.press('s');
  await page.keyboard.press('Space');
  await page.clock.runFor(2000);
  await expect(lines(page)).toHaveCount(1);
  await page.keyboard.press('s');
  await page.clock.runFor(3000);
  await expectScene(page, 'introHouse');
  await expectWaiting(page, 'choice');
  await expectPressed(page, 'Skip', false);
});

test('a screen reader gets each line once, whole, with its speaker', async ({ page }) => {
  await seedPlayer(page, { reducedMotion: 'on' });
  await enterWithRecords(page);
  // As a screen reader does, this hears only changes to a live region that was already on the page.
  await page.evaluate(() => {
    window.heard = [];
    let known = null;
    new MutationObserver((changes) => {
      const region = document.querySelector('[data-announcer][aria-live=polite]');
      const changed = region === known && changes.some(({ target }) => region?.contains(target));
      if (changed && region.textContent) heard.push(region.textContent);
      known = region;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  // What a line brings with it is said after it.
  const heard = async () =>
    (await page.evaluate(() => window.heard)).map((text) => text.replace(/ (To look at or ask|New evidence): .*/, ''));
  const { introHouse, introRoad } = story.scenes;
  const expected = introHouse.lines
    .filter((line) => line.text && !line.if)
    .map(({ speaker, text }) =>
      fillText(speaker ? `${story.characters[speaker].name}: ${text}` : text, { variables: {} }),
    );
  expected[0] = `${introHouse.title}. ${expected[0]}`;

  await button(page, 'New story').click();
  await expect.poll(heard).toEqual(expected.slice(0, 1));
  await readOn(page, 'keyboard');
  // None of these turns the page, so none may say the line again.
  for (const key of ['l', 'Escape', 'q', 's', 's', 'a', 'a']) await page.keyboard.press(key);
  await expect(panel(page).locator('.line[aria-hidden]')).toHaveCount(0);
  await choose(page, 'openLetter', 'keyboard');
  expect(await heard()).toEqual([
    ...expected,
    `Friends +1. ${introRoad.title}. ${fillText(introRoad.lines[0].text, { variables: {} })}`,
  ]);
});
