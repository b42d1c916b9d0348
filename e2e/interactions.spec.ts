import { expectAxeFindsNothing } from './support/axe.ts';
import { button, expect, expectScene, panel, test } from './support/index.ts';
import { choose, fill, look, readOn, say } from './support/play.ts';
import { story } from './support/progress.ts';
import { expectWaiting, openStory, WHOLE_LINES, WHOLE_SCENES } from './support/story-page.ts';

const [ASKED, { sentence }] = Object.entries(story.scenes).find(([, it]) => it.sentence?.truths[0].id === 'ldSawIt');
const [TRUTH] = sentence.truths;
const TRUE_WORDS = Object.entries(TRUTH.words)
  .map(([blank, [word]]) => `${blank}=${word}`)
  .join('+');

/** Gives any replies on the way, and opens every aside that is still on offer there. */
async function reachSentence(page, by) {
  await openStory(page, { ...WHOLE_SCENES, timedChoices: 'off' }, 'endingLuna', ASKED);
  const first = (selector, name) => page.locator(selector).first().getAttribute(name);
  while ((await readOn(page, by)) === 'choice')
    await choose(page, await first('[data-choice]:not([aria-disabled])', 'data-choice'), by);
  while (await page.locator('[data-seen=false]').count())
    await look(page, await first('[data-seen=false]', 'data-aside'), by);
  await expectWaiting(page, 'sentence');
}

test('by keyboard alone, a sentence is tried, crossed out, hinted at and said', async ({ page }) => {
  await reachSentence(page, 'keyboard');
  const tries = panel(page).getByRole('button', { name: /crossed out/ });
  await page.keyboard.press('Enter');
  await expect(panel(page).getByRole('alert')).toHaveText('There is still an empty place.');

  await fill(page, TRUE_WORDS, 'keyboard');
  const wrong = await panel(page).locator('[data-word][aria-pressed=false] kbd').first().textContent();
  for (const key of [wrong, 'Space', 'Space']) await page.keyboard.press(key);
  await expect(tries).toHaveCount(0);
  const written = await panel(page).locator('[data-blank]').allTextContents();
  for (const key of ['Enter', 'Enter', 'h', 'c', 'Escape']) await page.keyboard.press(key);
  await expect(tries).toHaveText(['1 crossed out']);
  await expect(panel(page).locator('.stamp')).toHaveText('Close');
  await expect(panel(page).locator('.hint')).toContainText('Hint 1 of 3');
  await expect(panel(page).locator('[data-blank]')).toHaveText(written);
  await expectAxeFindsNothing(page, 'a sentence');

  await say(page, TRUE_WORDS, 'keyboard');
  await expectScene(page, TRUTH.nextScene);
  await page.keyboard.press('c');
  await expect(page.getByRole('dialog').locator('.said').first()).toContainText(
    /I saw a boy open the Door.*After 1 wrong try, with 1 hint/s,
  );
  await expectAxeFindsNothing(page, 'the case');
});

test('an aside is opened by keys, is set apart, returns to its line, and is in the log', async ({ page }) => {
  await openStory(page, WHOLE_LINES);
  const aside = page.locator('[data-aside]').first();
  while (!(await aside.count())) await page.keyboard.press('Space');
  const [from, label] = [await panel(page).locator('.line.new').textContent(), await aside.innerText()];
  await expect(page.locator('.lesson')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(aside).toBeFocused();
  await expect(aside).toHaveAccessibleDescription(/\w/);
  await page.keyboard.press('Enter');
  await expect(panel(page).locator('.line.new')).toHaveClass(/apart/);
  while (!(await aside.count())) await page.keyboard.press('Space');
  await expect(panel(page).locator('.line.new')).toHaveText(from);
  await expect(aside).toHaveAttribute('data-seen', 'true');
  await expect(page.locator('.lesson')).toHaveCount(0);
  await page.keyboard.press('l');
  await expect(page.getByRole('dialog').locator('.turn')).toHaveText([`Aside ${label.trim()}`]);
});

test('a reply stays in its scene, and is shown where it was said', async ({ page }) => {
  const [id] = Object.entries(story.scenes).find(
    ([, it]) => it.book === story.scenes[ASKED].book && !it.ending && it.lines.some((part) => part.reply),
  );
  await openStory(page, WHOLE_SCENES, 'endingLuna', id);
  await expectWaiting(page, 'choice');
  await page.keyboard.press('1');
  await expectScene(page, id);
  const said = await panel(page).locator('[data-turn=choose]').textContent();
  await page.keyboard.press('l');
  await expect(page.getByRole('dialog').locator('.turn').last()).toHaveText(said);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the asides keep clear of each other and of the corner buttons', async ({ page }) => {
    await openStory(page, WHOLE_SCENES);
    await expect(page.locator('body')).toHaveAttribute('data-stage', /./);
    const boxes = await page
      .locator('[data-aside], .corner button')
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const meets = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.length).toBeGreaterThan(3);
    expect(boxes.filter((a) => boxes.some((b) => meets(a, b)))).toEqual([]);
  });

  test('a sentence is written by thumb, on targets of 44 pixels', async ({ page }) => {
    await reachSentence(page, 'touch');
    await fill(page, TRUE_WORDS, 'touch');
    const sides = await panel(page)
      .locator('.sentence button:visible')
      .evaluateAll((all) => all.map((it) => Math.min(it.offsetWidth, it.offsetHeight)));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    await expect(button(page, 'Say it')).toBeInViewport();
    await button(page, 'Say it').tap();
    await expectScene(page, TRUTH.nextScene);
  });
});
