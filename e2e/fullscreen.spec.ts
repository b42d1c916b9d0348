import {
  answersTo,
  button,
  enter,
  expect,
  expectScene,
  panel,
  play,
  readOn,
  setPreferences,
  test,
  typeAnswer,
} from './support/index.ts';

const answers = answersTo('endingLuna');
const toTheInput = answers.slice(0, answers.indexOf('moonlight'));

const expectFullscreen = (page, isOn) =>
  expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe(isOn ? 'HTML' : undefined);

/** The canvas has a pixel for each of the screen's, give or take its rounding to even sizes, and a picture in them. */
async function expectSharpPicture(page) {
  const measure = (canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    const errors = [canvas.width - width * devicePixelRatio, canvas.height - height * devicePixelRatio];
    const row = canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1).data;
    return { fits: errors.every((error) => Math.abs(error) <= 2), drawn: new Set(row).size > 30 };
  };
  await expect.poll(() => page.locator('.host canvas').evaluate(measure)).toEqual({ fits: true, drawn: true });
}

test.describe('on a large screen', () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test('the button and the key fill the screen, where the art is sharp and input and dialogs work', async ({
    page,
  }) => {
    const { keyboard } = page;
    await setPreferences(page, { textSpeed: 'scene', reducedMotion: 'on' });
    await enter(page);
    await button(page, 'New story').click();
    const shell = page.locator('.shell');
    const windowed = await shell.boundingBox();

    await button(page, 'Fullscreen').click();
    await expectFullscreen(page, true);
    await expect(button(page, 'Fullscreen')).toHaveAttribute('aria-pressed', 'true');
    const full = await shell.boundingBox();
    expect(full.width).toBeGreaterThan(Math.max(windowed.width * 1.5, 1800));
    expect(full.height).toBeGreaterThan(1000);
    await expectSharpPicture(page);

    expect(await play(page, toTheInput, 'keyboard')).toBe('input');
    await typeAnswer(page, 'frost and fire');
    await expect(panel(page)).toContainText('frost and fire');
    await expectFullscreen(page, true);

    // The browser takes Esc to leave fullscreen, so the menu has a second key.
    await keyboard.press('m');
    await button(page, 'Resume').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await keyboard.press('f');
    await expectFullscreen(page, false);
    await expect(button(page, 'Fullscreen')).toHaveAttribute('aria-pressed', 'false');
    expect(await shell.boundingBox()).toEqual(windowed);
    await expectSharpPicture(page);

    await test.step('dialogs that were open already stay in front, in their order', async () => {
      await keyboard.press('m');
      await button(page.getByRole('dialog'), 'Controls').click();
      await keyboard.press('f');
      await expectFullscreen(page, true);
      const close = button(page.getByRole('dialog', { name: 'Controls' }), 'Close');
      await close.click();
      await expect(close).toHaveCount(0);
      await button(page, 'Resume').click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true });

  test('turning or resizing keeps the line, the choices, a dialog and half-typed text @long', async ({ page }) => {
    const turn = async (width, height) => {
      const [text, waiting] = [await panel(page).textContent(), await panel(page).getAttribute('data-waiting')];
      await page.setViewportSize({ width, height });
      await expectSharpPicture(page);
      expect(await panel(page).textContent()).toBe(text);
      await expect(panel(page)).toHaveAttribute('data-waiting', waiting);
    };
    await setPreferences(page, { textSpeed: 'instant', reducedMotion: 'on' });
    await enter(page, 'touch');
    await button(page, 'New story').tap();
    for (let line = 0; line < 4; line++) await page.keyboard.press('Space');
    await expect(panel(page)).toHaveAttribute('data-waiting', 'line');
    const newestLine = panel(page).locator('.line').last();
    await turn(844, 390);
    await expect(newestLine).toBeInViewport();
    await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });

    expect(await readOn(page, 'keyboard')).toBe('choice');
    await turn(390, 844);
    await expect(page.locator('[data-choice]').first()).toBeInViewport();
    await button(page, 'Menu').tap();
    await turn(1024, 768);
    await button(page, 'Resume').tap();

    expect(await play(page, toTheInput, 'keyboard')).toBe('input');
    const scene = await panel(page).getAttribute('data-scene');
    await page.keyboard.type('star');
    await turn(844, 390);
    await page.keyboard.type('light');
    await expect(page.getByRole('textbox')).toHaveValue('starlight');
    await expect(page.getByRole('textbox')).toBeInViewport();
    await expectScene(page, scene);
  });

  test('without the Fullscreen API there is no button, and the key does no harm', async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ['fullscreenEnabled', 'fullscreenElement', 'exitFullscreen']) delete Document.prototype[name];
      delete Element.prototype.requestFullscreen;
    });
    await setPreferences(page, { textSpeed: 'scene', reducedMotion: 'on' });
    await enter(page, 'touch');
    await expect(button(page, 'Mute')).toBeVisible();
    await expect(button(page, 'Fullscreen')).toHaveCount(0);
    await button(page, 'New story').tap();
    await page.keyboard.press('f');
    await expect(button(page, 'Mute')).toBeVisible();
    await expect(button(page, 'Fullscreen')).toHaveCount(0);
  });
});
