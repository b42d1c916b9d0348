import { expectAxeFindsNothing } from './support/axe.ts';
import { button, expect, panel, test } from './support/index.ts';
import { expectAutosaved, resume } from './support/places.ts';
import { enter, examine, fill, findThing, leaveSearch, play } from './support/play.ts';
import { story } from './support/progress.ts';
import { expectWaiting, openStory, WHOLE_LINES } from './support/story-page.ts';

const TRUTH = 'who=wPorter+what=wBarrow';

async function readToOffer(page, scene, preferences = {}) {
  await openStory(page, { ...WHOLE_LINES, ...preferences }, scene);
  while (!(await page.locator('[data-puzzle]').count())) await page.keyboard.press('Space');
}

const expectView = (page, view) => expect(page.locator('body')).toHaveAttribute('data-view', view);

test('an offered puzzle opens by its key, closes by Leave it, and is passed by with Space', async ({ page }) => {
  await readToOffer(page, 'introGates');
  await expectWaiting(page, 'line');
  await page.keyboard.press('1');
  await expectWaiting(page, 'sentence');
  await button(page, 'Leave it').click();
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await expect(button(page, 'Undo')).toHaveCount(0);
  await page.keyboard.press('Space');
  await expect(page.locator('[data-puzzle]')).toHaveCount(0);
  await expectWaiting(page, 'line');
});

test('in Theater, a search is made by keys, and its words and clues are in the notebook', async ({ page }) => {
  await readToOffer(page, 'introGates', { layout: 'theater' });
  await page.keyboard.press('1');
  await button(page, 'Look around').click();
  await expectView(page, 'search');
  await expect(page.locator('body')).toHaveAttribute('data-shot', 'wide');
  await expect(panel(page)).toContainText('5 things left to find');
  await button(page, 'Show all').click();
  await expectAxeFindsNothing(page, 'a search');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[data-title]')).toBeFocused();
  await expect(page.locator('[data-close-up]')).toContainText('the porter');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-aside=lookBarrow][data-seen=true]')).toBeFocused();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Space']) await page.keyboard.press(key);

  await expectView(page, 'notebook');
  await fill(page, TRUTH, 'keyboard');
  await expect(page.locator('[data-said]')).toHaveText('The porter broke the trunk with a wheelbarrow.');
  await expect(panel(page).locator('.clue')).toHaveCount(2);
  await expectAxeFindsNothing(page, 'the notebook');
  await page.keyboard.press('Enter');
  await expect(panel(page).locator('.line.new')).toContainText('The porter broke the trunk');
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('each thing answers to a thumb, the sentence is all in view, and a reload keeps its words', async ({ page }) => {
    await readToOffer(page, 'introGates');
    await page.keyboard.press('1');
    await button(page, 'Look around').tap();
    await expect(page.locator('.placed')).toHaveCount(5);
    for (const thing of await page.locator('[data-things] button').all()) {
      await expect(thing).toBeInViewport({ ratio: 1 });
      await thing.tap();
      await expect(thing).toHaveAttribute('data-seen', 'true');
      await button(page, 'Close').tap();
    }
    await leaveSearch(page);
    await fill(page, TRUTH, 'touch');
    for (const part of [...(await page.locator('[data-blank], [data-word]').all()), button(page, 'Say it')])
      await expect(part).toBeInViewport({ ratio: 1 });

    await expectAutosaved(page);
    await page.reload();
    await enter(page);
    await resume(page);
    await expect(page.locator('[data-blank]')).toHaveText(['The porter', 'a wheelbarrow']);
  });
});

test('a witness is pressed, loses patience at a wrong clue, and is rewritten by the right one', async ({ page }) => {
  await readToOffer(page, 'crest');
  expect(await play(page, ['frost'], 'keyboard')).toBe('testimony');
  await expect(page.locator('body')).toHaveAttribute('data-shot', 'close');
  await expectAxeFindsNothing(page, 'a testimony');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'p']) await page.keyboard.press(key);
  await play(page, [], 'keyboard');
  await expect(page.locator('[data-statement=fr2]')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('[data-statement=fr2]')).toHaveAccessibleDescription('Asked about already.');

  const patience = page.locator('[data-patience]');
  const before = Number(await patience.getAttribute('data-patience'));
  await page.keyboard.press('e');
  await expectAxeFindsNothing(page, 'the evidence');
  await page.locator('[data-evidence=pencilNote]').click();
  await play(page, [], 'keyboard');
  await expect(patience).toHaveAttribute('data-patience', String(before - 1));

  await examine(page, 'fr2+scratchedStar');
  await expect(page.locator('.news s')).toContainText('the whole of that corner');
  await expect(page.locator('.news')).toContainText('Somebody scraped it off');
});

test('reading on opens a search among the lines, with things inside things, and Done goes on @long', async ({
  page,
}) => {
  await openStory(page, WHOLE_LINES, 'endingLuna', 'mmEgg');
  while (!(await page.locator('[data-view=search]').count()))
    await page.keyboard.press((await page.locator('[data-choice]').count()) ? '1' : 'Space');
  const things = story.cases.mmEgg.places[0].things;
  const holder = things.find(({ inside }) => inside?.some((it) => !it.if));
  for (const { id } of [holder, holder.inside.find((it) => !it.if)]) expect(await findThing(page, id)).toBe(true);
  await expect(page.locator(`[data-things] [data-aside=${holder.id}]`)).toHaveAttribute('data-seen', 'true');
  await leaveSearch(page);
  await expect(page.locator('[data-view]')).toHaveCount(0);
});

test('the power finds one of three clues, and the other two are then closed', async ({ page }) => {
  await readToOffer(page, 'duel');
  await page.keyboard.press('1');
  await button(page, 'Look around').click();
  for (const id of ['lookBluePuddle', 'lookGiftTag']) expect(await findThing(page, id)).toBe(true);
  await expect(page.locator('[data-close-up]')).toContainText('For your pancakes');
  expect(await findThing(page, 'lookFountainTop')).toBe(true);
  await expect(page.locator('[data-aside=lookJarLid]')).toHaveCount(0);
});

test('at Luna’s hearing, one clue changes the statement and a second breaks it @long', async ({ page }) => {
  await openStory(page, WHOLE_LINES, 'professor');
  const offer = page.locator('[data-puzzle]', { hasText: 'Defend Luna' });
  while (!(await offer.count()))
    await page.keyboard.press((await page.locator('[data-choice]').count()) ? '1' : 'Space');
  await offer.click();
  for (const move of ['lh4+trunkNotice', 'lh7', 'lh8+doorPromise', 'lh12+miraLetters']) {
    await play(page, [], 'keyboard');
    await examine(page, move);
  }
  await play(page, [], 'keyboard');
  await expect(page.locator('[data-statement=lh12]')).toHaveCount(0);
  await examine(page, 'lh14+letter');
  await expect(page.locator('.news')).toContainText('I wanted to be found out');
});
