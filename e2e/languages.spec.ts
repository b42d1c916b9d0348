import { cpSync } from 'node:fs';
import { readMessages } from '../src/compiler/messages/catalogue.ts';
import { contentsOf } from '../src/engine/interactions/questions.ts';
import { languageOfFile } from '../src/offline/languages.ts';
import { DIST } from './support/build.ts';
import { closeDialogs, dialogNamed, openSaves } from './support/dialogs.ts';
import {
  button,
  enter,
  expect,
  expectScreen,
  panel,
  readOn,
  seed,
  setPreferences,
  story,
  test,
  typeAnswer,
} from './support/index.ts';
import { layoutFaults } from './support/layout-faults.ts';
import { BRISK, readLines, recordsAfter } from './support/places.ts';
import { test as siteTest } from './support/site.ts';
import { dialogTour } from './support/tour.ts';
import { clippedTexts, plainEnglish } from './support/wording-faults.ts';

const root = (page) => page.locator('html');
const named = (page, locale, key) => button(page, readMessages(locale)[key]);
const lines = (page) => panel(page).locator('.line');
const FIRST_LINE = contentsOf(story, story.scenes.introHouse).lines[0].text;

async function enterIn(page, locale) {
  await page.goto(`./?lang=${locale}`);
  await expect(root(page)).toHaveAttribute('lang', locale);
  await enter(page, 'keyboard');
}

/** Where each of these pieces of an element's text is drawn. */
function boxesOf(element, pieces) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = Array.from({ length: 99 }, () => walker.nextNode()).filter(Boolean);
  return pieces.map((piece) => {
    const node = nodes.find(({ data }) => data.includes(piece));
    const range = new Range();
    range.setStart(node, node.data.indexOf(piece));
    range.setEnd(node, node.data.indexOf(piece) + piece.length);
    return range.getBoundingClientRect().toJSON();
  });
}

test.describe('in a Mexican browser', () => {
  test.use({ locale: 'es-MX' });

  test('it starts in Spanish and fetches no other; a choice is kept, and a link overrides it for one visit', async ({
    page,
  }) => {
    const fetched = new Set();
    page.on('request', (request) => fetched.add(languageOfFile(request.url())));
    await page.goto('./');
    await expect(page).toHaveTitle('Academia Starwood: Las crónicas de Octavio');
    await enter(page, 'keyboard');
    await named(page, 'es', 'menu.newStory').click();
    await readOn(page, 'keyboard');
    expect([...fetched].filter(Boolean)).toEqual(['es']);

    await page.reload();
    await button(page, 'English').press('Enter');
    await expectScreen(page, 'disclaimer');
    await enter(page);
    await expect(button(page, 'Continue')).toBeVisible();
    await enterIn(page, 'es');
    await expect(page.locator('[rel=manifest]')).toHaveAttribute('href', './manifest-in-es.webmanifest');
    await page.goto('./?lang=xx', { waitUntil: 'domcontentloaded' });
    expect(await root(page).getAttribute('lang')).toBe('en');
  });
});

test.describe('in an Arabic browser', () => {
  test.use({ locale: 'ar' });

  test('a test language is neither chosen nor offered', async ({ page }) => {
    await page.goto('./');
    await expect(root(page)).toHaveAttribute('lang', 'en');
    await expect(page.locator('.languages button')).toHaveText(['English', 'Español']);
  });
});

test('a change in mid-line carries the page, its direction, the log, Back and the saves', async ({ page }) => {
  await setPreferences(page, { textSpeed: 'slow', reducedMotion: 'on' });
  await enterIn(page, 'ar');
  await expect(root(page)).toHaveAttribute('dir', 'rtl');
  await named(page, 'ar', 'menu.newStory').click();
  await page.clock.setFixedTime(Date.now());
  await expect.poll(() => page.keyboard.press('Space').then(() => lines(page).count()), { intervals: [0] }).toBe(2);
  await expect(panel(page)).toHaveAttribute('data-waiting', 'typing');
  await page.keyboard.press('Escape');
  await named(page, 'ar', 'preferences.title').click();
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(root(page)).toHaveAttribute('dir', 'ltr');
  await expect(page.getByRole('radio', { name: 'English' })).toBeFocused();
  await closeDialogs(page);
  await expect(lines(page)).toHaveCount(2);
  await button(page, 'Log').click();
  await expect(dialogNamed(page, 'log')).toContainText(FIRST_LINE);
  await closeDialogs(page);
  await expect(await openSaves(page)).toContainText(story.scenes.introHouse.title);
  expect(await page.locator('body').textContent()).not.toMatch(/\p{Script=Arabic}/u);
  await expect(page.locator('[data-untranslated]')).toHaveCount(0);
  await closeDialogs(page);
  await button(page, 'Back').click();
  await expect(lines(page)).toHaveText([FIRST_LINE]);
  expect(page.url()).not.toContain('lang=');
});

test('Arabic reads from the right around a Latin name, and is mirrored', async ({ page }) => {
  const example = 'لقد انطفأ المصباح، والسفينة Starwood قادمة الليلة!';
  await page.route(/edition-in-ar-/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/أخفق[^.]*\./, example) });
  });
  await setPreferences(page, { ...BRISK, layout: 'theater' });
  await enterIn(page, 'ar');
  await named(page, 'ar', 'menu.newStory').click();
  const lefts = (await lines(page).evaluate(boxesOf, ['لقد', 'Starwood', 'قادمة', '!'])).map(({ left }) => left);
  expect(lefts).toEqual(lefts.toSorted((a, b) => b - a));
  const [back, menu] = await Promise.all(['back', 'menu'].map((it) => named(page, 'ar', `story.${it}`).boundingBox()));
  expect(back.x).toBeGreaterThan(menu.x);
  await expect(panel(page).locator('.heading .eyebrow')).toHaveCSS('letter-spacing', 'normal');
});

test('what is untranslated is marked as English, and a typed power keeps its direction', async ({ page }) => {
  await seed(page, await recordsAfter(['wandHall'], { textSpeed: 'scene' }));
  await enterIn(page, 'ar');
  await page.getByRole('button', { name: readMessages('ar')['menu.continue'] }).click();
  await expect(panel(page).locator('h2')).toHaveAttribute('lang', 'en');
  await typeAnswer(page, 'نار وثلج!');
  const power = lines(page).locator('[lang=en] .typed').first();
  const [first, last] = await power.evaluate(boxesOf, ['نار', '!']);
  expect(first.left).toBeGreaterThan(last.left);
});

test('on a phone, no row of Japanese begins with a stop or a closing bracket', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await setPreferences(page, BRISK);
  await enterIn(page, 'ja');
  await named(page, 'ja', 'menu.newStory').click();
  await readLines(page, 6);
  const openers = await lines(page).evaluateAll((all) =>
    all.flatMap((line) => {
      const node = [...line.querySelector('p').childNodes].findLast((it) => it instanceof Text && it.length > 1);
      const topOf = (index) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        return range.getBoundingClientRect().top;
      };
      return [...(node?.data ?? '')].filter((_, index) => index > 0 && topOf(index) > topOf(index - 1) + 8);
    }),
  );
  expect(openers.length).toBeGreaterThan(4);
  expect(openers.join('')).not.toMatch(/[、。」？ーっゃゅょ]/);
});

test.describe('a longer language clips nothing on a phone, and finds no English left in the code @long', () => {
  const stretched = (english) =>
    new RegExp(
      english.replace(/[aeiouy]/gi, (vowel) => `${`${vowel}\u0301`.normalize()}+`),
      'i',
    );
  const control = (page, name) => page.getByRole('button', { name: stretched(name) }).last();
  const check = async (page, where, ...finders) => {
    for (const find of [plainEnglish, clippedTexts, ...finders])
      expect.soft(await page.evaluate(find), `${where}: ${find.name}`).toEqual([]);
  };
  const puzzle = Object.values(story.scenes).find(({ book, sentence }) => book === 'mistakes-were-made' && sentence).id;

  test.use({ viewport: { width: 360, height: 740 } });
  test.beforeEach(async ({ page }) => {
    const scenes = ['endingLuna', 'endingWakes', 'endingSeventhStar', puzzle, 'arrival'];
    await seed(page, await recordsAfter(scenes, { textSpeed: 'scene' }));
    await page.goto('./?lang=en-XA');
    await expect(root(page)).toHaveAttribute('lang', 'en-XA');
    await check(page, 'the disclaimer');
    await enter(page, 'keyboard');
  });

  test('in any dialog', async ({ page }) => {
    await check(page, 'the menu');
    for (const [name, open] of Object.entries(dialogTour(stretched))) {
      await open(page);
      await expect(dialogNamed(page, name)).toBeVisible();
      await check(page, name);
      const tabs = name === 'casebook' ? await dialogNamed(page, name).locator('[aria-pressed]').all() : [];
      for (const [index, tab] of tabs.entries()) await tab.click().then(() => check(page, `casebook ${index}`));
    }
  });

  test('on any screen', async ({ page }) => {
    await control(page, 'Gallery').click();
    await expectScreen(page, 'gallery');
    await check(page, 'the gallery');
    await page.keyboard.press('Escape');
    for (const [index, scene] of ['wandHall', 'arrival', 'ldCountOne', puzzle, 'endingLuna'].entries()) {
      if (index > 0) await page.keyboard.press('Escape');
      await control(page, 'Flowchart').click();
      await expectScreen(page, 'flowchart');
      if (index === 0) await check(page, 'the flowchart');
      await page.locator(`[data-node="${scene}"]`).dispatchEvent('click');
      await control(page, 'Play from here').click();
      await expect(panel(page)).toHaveAttribute('data-scene', scene);
      await readOn(page, 'keyboard');
      for (let turn = 0; turn < 2; turn++) {
        await check(page, `${scene} in ${await page.locator('body').getAttribute('data-layout')}`, layoutFaults);
        // A field would take the key, and the notebook covers the button.
        await (scene === puzzle ? page.keyboard.press('t') : control(page, 'Theater layout').press('Enter'));
      }
    }
  });
});

siteTest.describe(() => {
  siteTest.use({ serviceWorkers: 'allow' });

  siteTest(
    'only the languages that are played are kept, and they play offline @long',
    async ({ page, openSite, watch }) => {
      // Sound is stored after the game is ready, and this does not wait for it.
      watch.allow(/Failed to load resource.*\.(ogg|mp3)/);
      const site = await openSite('localhost');
      cpSync(DIST, site.folder, { recursive: true });
      const workers = () =>
        page.evaluate(async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          return [navigator.serviceWorker.controller?.state, registration?.waiting?.state].join();
        });
      const soon = () =>
        expect.poll(() => page.clock.fastForward('00:10').then(workers), { timeout: 60_000, intervals: [250] });
      const languagesFetched = () => [...new Set(site.requests.map(languageOfFile))].filter(Boolean);
      await page.clock.install();
      await page.goto(`${site.origin}/?lang=ja`);
      await enter(page, 'keyboard');
      await soon().toBe('activated,');
      expect(languagesFetched()).toEqual(['ja']);

      await named(page, 'ja', 'preferences.title').click();
      await page.getByRole('radio', { name: 'English' }).click();
      await soon().toBe('activated,installed');
      expect(languagesFetched()).toEqual(['ja', 'en']);
      site.stop();
      for (const locale of ['en', 'ja']) {
        await page.goto(`${site.origin}/?lang=${locale}`);
        await enter(page, 'keyboard');
        await named(page, locale, 'menu.newStory').click();
        expect(await readOn(page, 'keyboard')).toBe('choice');
      }
    },
  );
});
