import { openPreferences } from './support/dialogs.ts';
import { button, expect, expectScene, expectScreen, panel, readOn, test } from './support/index.ts';
import { centreOf, isUnder } from './support/pointing.ts';
import {
  choiceGroup,
  choices,
  enterWithRecords,
  expectPressed,
  expectWaiting,
  lines,
  openStory,
  recordsArrived,
  seedPlayer,
  stopClock,
  WHOLE_LINES,
  WHOLE_SCENES,
} from './support/story-page.ts';

/** Playwright's own keyboard has only the US layout. */
async function pressOnLayout(page, key, code, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
  await session.detach();
}

async function hold(page, key, repeats) {
  for (let count = 0; count <= repeats; count++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** Leaves the story one click of Next short of its question. */
async function stopBeforeQuestion(page) {
  await readOn(page, 'keyboard');
  await button(page, 'Back').click();
  await expectWaiting(page, 'line');
}

test('Space finishes the line, then advances', async ({ page }) => {
  await page.clock.install();
  await openStory(page, { reducedMotion: 'on' });
  await stopClock(page);
  await page.clock.runFor(100);
  await expectWaiting(page, 'line');
  await page.keyboard.press('Space');
  await expectWaiting(page, 'typing');
  await page.clock.runFor(500);
  const partly = await lines(page).last().innerText();
  await page.keyboard.press('Space');
  await expectWaiting(page, 'line');
  await expect(lines(page)).toHaveCount(2);
  const whole = await lines(page).last().innerText();
  expect(partly.length).toBeGreaterThan(10);
  expect(partly.length).toBeLessThan(whole.length);
  expect(whole).toContain(partly);
  await page.keyboard.press('Enter');
  await expect(lines(page)).toHaveCount(3);
  await expectWaiting(page, 'typing');
});

test('digits choose, and letters work, on other keyboard layouts', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'luna');
  const cases = [
    ['&', 'Digit1', 'lunch'],
    ['é', 'Digit2', 'lunaPast'],
    ['٤', 'Digit4', 'staircase'],
    ['2', 'Numpad2', 'lunaPast'],
  ];
  for (const [key, code, scene] of cases) {
    await pressOnLayout(page, key, code);
    await expectScene(page, scene);
    await pressOnLayout(page, 'и', 'KeyB');
    await expectScene(page, 'luna');
  }
  await page.keyboard.press('5');
  await page.keyboard.press('Alt+1');
  await expectScene(page, 'luna');
  await pressOnLayout(page, 'm', 'Semicolon');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('a held or mashed key never picks a choice', async ({ page }) => {
  await seedPlayer(page, WHOLE_LINES, 'arrival');
  await page.goto('./');
  await expectScreen(page, 'disclaimer');
  await page.keyboard.down('Space');
  await expectScreen(page, 'menu');
  await hold(page, 'Space', 3);
  await expectScreen(page, 'menu');
  await recordsArrived(page);
  await button(page, 'Continue').focus();
  await hold(page, 'Enter', 3);
  await expect(lines(page)).toHaveCount(1);

  await hold(page, 'Space', 30);
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await hold(page, 'Space', 30);
  await expectWaiting(page, 'choice');
  for (let press = 0; press < 5; press++) for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  await expectScene(page, 'arrival');
  await expect(choiceGroup(page)).toBeFocused();

  await page.keyboard.down('1');
  await expectScene(page, 'luna');
  await readOn(page, 'keyboard');
  await hold(page, '1', 3);
  await expectScene(page, 'luna');

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expectScene(page, 'lunch');
  await expect(lines(page)).toHaveCount(1);
});

test('a double click makes one step', async ({ page }) => {
  await seedPlayer(page, WHOLE_LINES, 'luna');
  await enterWithRecords(page);
  await page.setViewportSize({ width: 980, height: 760 });
  await button(page, 'Continue').dblclick();
  await expect(lines(page)).toHaveCount(1);

  await stopBeforeQuestion(page);
  const next = await centreOf(button(page, 'Next'));
  await page.mouse.click(next.x, next.y, { clickCount: 3 });
  await expectScene(page, 'luna');
  expect(await isUnder(choices(page), next)).toBe(true);

  await choices(page).last().dblclick();
  await expectScene(page, 'staircase');
  await expect(lines(page)).toHaveCount(1);
});

test('a double click on Next does not hand in the last power @long', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'arrival', 'wandHall');
  await stopBeforeQuestion(page);
  const next = await centreOf(button(page, 'Next'));
  await page.mouse.dblclick(next.x, next.y);
  await expectScene(page, 'wandHall');
  expect(await isUnder(button(page, 'Tell the wand'), next)).toBe(true);
  await expect(panel(page).getByRole('textbox')).toBeFocused();
});

test('the arrows and Tab move a visible focus among the choices @long', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'arrival');
  await readOn(page, 'keyboard');
  await expect(choiceGroup(page)).toBeFocused();
  await expect(choiceGroup(page)).not.toHaveCSS('outline-style', 'none');
  const moves = [
    ['ArrowUp', 2],
    ['ArrowDown', 0],
    ['Tab', 1],
    ['ArrowRight', 2],
    ['Shift+Tab', 1],
    ['ArrowLeft', 0],
  ];
  for (const [key, place] of moves) {
    await page.keyboard.press(key);
    await expect(choices(page).nth(place)).toBeFocused();
    await expect(choices(page).nth(place)).toHaveCSS('outline-style', 'solid');
  }
  await page.keyboard.press('l');
  await page.keyboard.press('Escape');
  await expect(choices(page).first()).toBeFocused();
  await page.keyboard.press('Enter');
  await expectScene(page, 'luna');
  await expect(choiceGroup(page)).toBeFocused();
});

test('the focus stays with the story whatever is clicked @long', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'arrival');
  const next = button(page, 'Next');
  await page.keyboard.press('Space');
  for (const target of [page.getByRole('heading', { level: 1 }), button(page, 'Mute'), button(page, 'Back')]) {
    await target.click();
    await expect(next).toBeFocused();
  }
  for (const name of ['Log', 'Casebook', 'Save', 'Menu']) {
    await button(page, name).click();
    await expect(page.locator('dialog :focus')).toHaveCount(1);
    await button(page, 'Close').click();
    await expect(next).toBeFocused();
  }
  await button(page, 'Restart story').click();
  await expectScene(page, 'introHouse');
  await page.keyboard.press('Space');
  await expect(lines(page)).toHaveCount(2);
});

test('Esc and M pause, and no key reaches the story under a dialog', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'arrival');
  await readOn(page, 'keyboard');
  const pause = page.getByRole('dialog', { name: 'Paused' });
  for (const [open, close] of [
    ['Escape', 'Escape'],
    ['m', 'm'],
    ['M', 'Space'],
  ]) {
    await page.keyboard.press(open);
    await expect(button(pause, 'Resume')).toBeFocused();
    for (const key of ['1', 'b', 'a']) await page.keyboard.press(key);
    await page.keyboard.press(close);
    await expect(pause).toBeHidden();
    await expectScene(page, 'arrival');
    await expect(choiceGroup(page)).toBeFocused();
  }
  await expectPressed(page, 'Auto', false);

  await hold(page, 'Escape', 3);
  await button(pause, 'Controls').press('Enter');
  const controls = page.getByRole('dialog', { name: 'Controls' });
  await expect(controls.getByRole('row', { name: /^Menu/ })).toHaveText(/Esc\s+M\s*Start/);
  await page.keyboard.press('Escape');
  await expect(controls).toBeHidden();
  await expect(button(pause, 'Controls')).toBeFocused();
  await button(pause, 'Main menu').press('Enter');
  await expectScreen(page, 'menu');
  await expect(button(page, 'Continue')).toBeFocused();
});

test('each letter does what its button does @long', async ({ page }) => {
  await page.clock.install();
  await openStory(page, WHOLE_LINES, 'arrival');
  await stopClock(page);
  for (const [key, name] of [
    ['l', 'Log'],
    ['c', 'Casebook'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  for (const [key, name] of [
    ['a', 'Auto'],
    ['s', 'Skip'],
    ['q', 'Mute'],
  ]) {
    for (const pressed of [true, false]) {
      await page.keyboard.press(key);
      await expectPressed(page, name, pressed);
    }
  }
});

test('Up and Down pass over a list without changing it', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'luna');
  const music = (await openPreferences(page)).getByLabel('Menu music');
  for (const key of ['ArrowDown', 'ArrowUp']) {
    await music.press(key);
    await expect(music).not.toBeFocused();
    await expect(music).toHaveValue('starwood');
  }
  await music.press('ArrowRight');
  await expect(music).not.toHaveValue('starwood');
});

test('a screen reader is led into the choices, to the end of the log, and to a report', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'arrival');
  await readOn(page, 'keyboard');
  const inside = await choiceGroup(page).getAttribute('aria-activedescendant');
  await expect(choiceGroup(page).locator(`#${inside}`)).toHaveText('3 options');

  await page.keyboard.press('l');
  await expect(page.locator('dialog p').last()).toBeFocused();
  await page.keyboard.press('Escape');

  await page.keyboard.press('Control+l');
  const region = page.locator('dialog .reports[aria-live]');
  await expect(region).toBeEmpty();
  // However soon it comes, a key reaches the button that the focus is on its way to.
  await page.keyboard.press('Space');
  await expect(region).toContainText('Saved');
  await expect(page.locator('[data-save^=slot]')).toHaveCount(1);
});
