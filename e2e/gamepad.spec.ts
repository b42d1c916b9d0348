import { button, expect, expectScene, expectScreen, panel, test } from './support/index.ts';
import {
  choiceGroup,
  choices,
  expectPressed,
  expectWaiting,
  lines,
  openStory,
  recordsArrived,
  seedPlayer,
  WHOLE_LINES,
  WHOLE_SCENES,
} from './support/story-page.ts';

/** In the order of the standard mapping. */
const BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');

/** Each press is held for exactly one reading of the pad, so that a slow frame cannot turn it into a repeat. */
function installPad() {
  const states = [];
  let connected = false;
  navigator.getGamepads = () => {
    const { index = -1, axes = [0, 0], done } = states.shift() ?? {};
    done?.();
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === index, value: Number(at === index) }));
    return [null, connected ? { index: 1, connected, mapping: 'standard', buttons, axes } : null];
  };
  window.usePad = (state) =>
    new Promise((done) => {
      states.push(state, { done });
      if (connected) return;
      connected = true;
      dispatchEvent(new Event('gamepadconnected'));
    });
}

async function press(page, ...names) {
  for (const name of names) await page.evaluate((index) => usePad({ index }), BUTTONS.indexOf(name));
}

/** Goes one way until the target has the focus. */
async function walk(page, direction, target) {
  for (let step = 0; step < 20 && !(await target.evaluate((it) => it === document.activeElement)); step++) {
    await press(page, direction);
  }
  await expect(target).toBeFocused();
}

async function enterByPad(page, preferences, ...scenes) {
  await seedPlayer(page, preferences, ...scenes);
  await page.addInitScript(installPad);
  await page.goto('./');
  await expectScreen(page, 'disclaimer');
  await press(page, 'A');
  await expectScreen(page, 'menu');
  await recordsArrived(page);
  if (scenes.length > 0) await walk(page, 'Up', button(page, 'Continue'));
}

async function passPuzzles(page) {
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  while (await page.locator('[data-puzzle]').count()) {
    await press(page, 'Down');
    await walk(page, 'Down', button(page, 'Next'));
    await press(page, 'A');
  }
}

test('a gamepad plays from launch to an ending, the power included', async ({ page }) => {
  await enterByPad(page, WHOLE_SCENES);
  await press(page, 'A');
  await expectScene(page, 'introHouse');
  await press(page, 'A', 'A', 'A');
  await expect(choiceGroup(page)).toBeFocused();
  await expectScene(page, 'introHouse');
  await press(page, 'Down', 'A', 'Down', 'A');
  await passPuzzles(page);
  await press(page, 'Down', 'A');
  await expectWaiting(page, 'input');

  await press(page, 'A', 'A', 'A', 'A');
  await expectWaiting(page, 'input');
  await walk(page, 'Down', button(page, 'moonlight'));
  await press(page, 'Right', 'A');
  await expect(panel(page).locator('.typed').first()).toHaveText('healing');

  await press(page, 'Down', 'A');
  await passPuzzles(page);
  await page.evaluate(() => usePad({ axes: [0.2, -0.9] }));
  await expect(choices(page).last()).toBeFocused();
  await expect(choices(page).last()).toHaveCSS('outline-style', 'solid');
  await press(page, 'A');
  for (const scene of ['lunaPast', 'hollowDoor', 'endingLuna']) {
    await expectScene(page, scene);
    await passPuzzles(page);
    await press(page, 'Down', 'A');
  }
  await expectScene(page, 'introHouse');
});

test('a gamepad has the reading controls @long', async ({ page }) => {
  await enterByPad(page, { ...WHOLE_LINES, skipUnread: true }, 'arrival');
  await press(page, 'A');
  await expectScene(page, 'arrival');
  await press(page, 'A', 'A');
  await expect(lines(page)).toHaveCount(3);
  await press(page, 'LB');
  await expect(lines(page)).toHaveCount(2);
  for (const [opener, name] of [
    ['X', 'Log'],
    ['Select', 'Casebook'],
    ['Start', 'Paused'],
  ]) {
    await press(page, opener);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await press(page, 'B');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await press(page, 'Y');
  await expectPressed(page, 'Auto', true);
  await press(page, 'RB');
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await expectPressed(page, 'Skip', false);
  await press(page, 'A', 'RB');
  await expectWaiting(page, 'choice');
  await expectPressed(page, 'Auto', false);
});

test('a gamepad drives the menus and every kind of preference @long', async ({ page }) => {
  await enterByPad(page, WHOLE_SCENES, 'arrival');
  await walk(page, 'Down', button(page, 'Gallery'));
  await press(page, 'A');
  await expectScreen(page, 'gallery');
  await press(page, 'B');
  await expectScreen(page, 'menu');

  await press(page, 'A');
  await expectScreen(page, 'story');
  await press(page, 'Start');
  await walk(page, 'Down', button(page, 'Preferences'));
  await press(page, 'A');

  await press(page, 'Down', 'Down');
  const speeds = page.getByRole('radiogroup', { name: 'Text speed' });
  await walk(page, 'Left', speeds.getByRole('radio', { name: 'Fast' }));
  await press(page, 'A');
  await expect(speeds.getByRole('radio', { name: 'Fast' })).toBeChecked();
  const volume = page.getByRole('slider', { name: 'Master volume' });
  await walk(page, 'Down', volume);
  await press(page, 'Left', 'Left');
  await expect(volume).toHaveAttribute('aria-valuetext', '60%');
  const music = page.getByRole('combobox', { name: 'Menu music' });
  await walk(page, 'Down', music);
  await press(page, 'Right');
  await expect(music).not.toHaveValue('starwood');
  const contrast = page.getByRole('switch', { name: 'High contrast' });
  await walk(page, 'Down', contrast);
  await expect(contrast).toBeInViewport();
  await press(page, 'A');
  await expect(page.locator('html')).toHaveClass(/high-contrast/);

  await press(page, 'B', 'Right');
  await walk(page, 'Down', button(page.getByRole('dialog'), 'Main menu'));
  await press(page, 'A');
  await expectScreen(page, 'menu');
});

test('while another window has the focus, a gamepad does nothing', async ({ page }) => {
  await page.addInitScript(installPad);
  await openStory(page, WHOLE_LINES);
  await page.evaluate('document.hasFocus = () => false');
  await press(page, 'A', 'A', 'A');
  await expect(lines(page)).toHaveCount(1);
  await page.evaluate('delete document.hasFocus');
  await press(page, 'A');
  await expect(lines(page)).toHaveCount(2);
});

test('a gamepad opens an offered puzzle, searches, writes the sentence and says it', async ({ page }) => {
  await enterByPad(page, WHOLE_SCENES, 'introGates');
  await press(page, 'A');
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await press(page, 'Up', 'A');
  await expect(button(page, 'Say it')).toBeVisible();
  await press(page, 'Down', 'Down');
  await walk(page, 'Right', button(page, 'Look around'));
  await press(page, 'A');
  await walk(page, 'Right', page.locator('[data-aside=lookBarrow]'));
  await press(page, 'A', 'B');
  await walk(page, 'Left', button(page, 'Done'));
  await press(page, 'A');
  for (const word of ['wPorter', 'wBarrow']) {
    await press(page, 'Down');
    await walk(page, 'Right', page.locator(`[data-word=${word}]`));
    await press(page, 'A');
  }
  await press(page, 'A');
  await expect(panel(page)).toContainText('The porter broke the trunk');
});

test('a gamepad picks a statement and presents evidence against it', async ({ page }) => {
  await enterByPad(page, WHOLE_SCENES, 'crest');
  await press(page, 'A');
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await press(page, 'Up', 'A');
  await expect(button(page, 'Present')).toBeVisible();
  await press(page, 'Right', 'Right', 'Right', 'A', 'Right', 'A');
  await walk(page, 'Right', page.locator('[data-evidence=scratchedStar]'));
  await press(page, 'A');
  await expect(panel(page)).toContainText('Somebody scraped it off');
});
