import { button, expect, expectScene, panel, readOn, story, test, typeAnswer } from './support/index.ts';
import { expectPressed, expectWaiting, lines, openStory, WHOLE_LINES, WHOLE_SCENES } from './support/story-page.ts';

const FAMILY = '👨‍👩‍👧‍👦';
const { input } = story.scenes.wandHall;

function field(page) {
  return panel(page).getByRole('textbox', { name: input.label });
}

async function submit(page, text) {
  await field(page).fill(text);
  await page.keyboard.press('Enter');
}

test('a blank, invisible or overlong power gets a message and stays put', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'wandHall');
  const alert = panel(page).getByRole('alert');
  for (const text of ['', '   ', '\u200b\u200d', '\u3164\u2800', '\u202e\ufe0f', 'x'.repeat(33), FAMILY.repeat(33)]) {
    await submit(page, text);
    await expect(alert).toHaveText(text.length > 32 ? /32 characters/ : input.blank);
    await expect(field(page)).toBeFocused();
    await expect(field(page)).toHaveValue(text);
    await expect(field(page)).toHaveAttribute('aria-invalid', 'true');
  }
  await page.keyboard.press('Backspace');
  await expect(alert).toBeHidden();
  await button(page, input.submit).click();
  await expectScene(page, 'powerAnswers');
  await expect(panel(page)).toContainText(FAMILY.repeat(32));
});

test('markup, braces, emoji and right-to-left text show as typed', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'wandHall');
  const powers = [
    '<img src=x onerror=alert(1)>',
    '{wand} {power} $& &amp;',
    '🔥 storm 🏳️‍🌈',
    'ضوء القمر!',
    'W'.repeat(32),
  ];
  for (const power of powers) {
    await submit(page, `  ${power} `);
    await expectScene(page, 'powerAnswers');
    // Isolated, so that its direction cannot reorder the sentence around it.
    const shown = await lines(page).locator('bdi').allTextContents();
    expect(new Set(shown)).toEqual(new Set([power]));
    await expect(panel(page).locator('img')).toHaveCount(0);
    expect(
      await panel(page)
        .locator('.page')
        .evaluate((it) => it.scrollWidth - it.clientWidth),
    ).toBe(0);
    await page.keyboard.press('l');
    await expect(page.getByRole('dialog').locator('.answer').last()).toHaveText(`You wrote ${power}`);
    await page.keyboard.press('Escape');
    await page.keyboard.press('b');
    await expect(field(page)).toHaveValue(power);
  }
});

test('no shortcut fires while typing or composing', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'wandHall');
  await page.keyboard.type('blasc mfq 1234');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(field(page)).toHaveValue('b lasc mfq 1234');
  for (const name of ['Auto', 'Skip', 'Mute', 'Fullscreen']) await expectPressed(page, name, false);

  await field(page).clear();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'つき', selectionStart: 2, selectionEnd: 2 });
  for (const key of ['ArrowDown', 'Escape', ' ', 'Enter']) {
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  }
  await session.send('Input.insertText', { text: '月' });
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveValue('月');

  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('光');
  await expect(field(page)).toHaveValue('月光');
});

test('keys left over from reading or going back do not spoil the last power @long', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'arrival', 'wandHall');
  for (let repeat = 0; repeat < 30; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await page.keyboard.press('Space');
  await expect(field(page)).toHaveValue('moonlight');

  await typeAnswer(page, 'frost');
  await readOn(page, 'keyboard');
  await expect(panel(page).locator('.typed').first()).toHaveText('frost');
  for (let repeat = 0; repeat < 30; repeat++) await page.keyboard.down('b');
  await page.keyboard.up('b');
  await expectWaiting(page, 'input');
  await expect(field(page)).toHaveValue('frost');
});
