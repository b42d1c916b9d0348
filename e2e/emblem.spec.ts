import { button, enter, expect, expectScene, panel, readOn, test, typeAnswer } from './support/index.ts';
import { expectAutosaved } from './support/places.ts';
import { openStory, PLAY_AGAIN, WHOLE_LINES, WHOLE_SCENES } from './support/story-page.ts';

test('a named power takes a shape, opens the second book, and goes with the player into it', async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) => /emblem/.test(request.url()) && fetched.push(request.url()));
  const body = page.locator('body');
  await openStory(page, WHOLE_LINES, 'wandHall');
  await expect(body).toHaveAttribute('data-stage', 'wandHall');
  await readOn(page, 'keyboard');
  await expect(body).not.toHaveAttribute('data-emblem');
  expect(fetched.filter((url) => url.endsWith('.json'))).toEqual([]);

  await typeAnswer(page, 'fire pengiuns');
  await expect(body).toHaveAttribute('data-emblem', 'penguin flame');
  await page.keyboard.press('Space');
  await expect(page.locator('[data-emblem-news]')).toHaveText(/penguin and flame/);

  await readOn(page, 'keyboard');
  await page.getByRole('button', { name: /^Mistakes Were Made/ }).click();
  await expectScene(page, 'mmNotices');
  await expect(body).toHaveAttribute('data-emblem', 'penguin flame');
  await expectAutosaved(page, 'mistakes-were-made');
  await page.reload();
  await enter(page);
  await expect(button(page, 'Mistakes Were Made')).toHaveAccessibleDescription(/^Your place/);
  await expect(button(page, 'The Lost Dreamer')).toHaveAttribute('aria-disabled', 'true');
});

test('playing again begins at home, and offers the gate with the same power', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'endingLuna');
  await readOn(page, 'keyboard');
  await button(panel(page), PLAY_AGAIN).click();
  await expectScene(page, 'introHouse');
  await expect(page.locator('body')).not.toHaveAttribute('data-emblem');
  await page.getByRole('button', { name: /^Go straight to the gate.*moonlight/ }).click();
  await expectScene(page, 'arrival');
  await expect(page.locator('body')).toHaveAttribute('data-emblem', 'crescent-moon');
});

test('a choice that skips weeks has a mark, which is seen and spoken', async ({ page }) => {
  await openStory(page, WHOLE_SCENES, 'study');
  await readOn(page, 'keyboard');
  const choice = page.locator('[data-choice="followFootsteps"]');
  await expect(choice).toHaveAccessibleName(/Weeks will pass/);
  const [whole, mark] = [await choice.boundingBox(), await choice.locator('[data-mark]').boundingBox()];
  expect(mark.y).toBeGreaterThan(whole.y);
  expect(mark.y + mark.height).toBeLessThan(whole.y + whole.height);
});
