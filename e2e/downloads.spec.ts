import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from './support/build.ts';
import { button, enter, expect, expectScene, expectScreen, play, test } from './support/index.ts';
import { expectAutosaved } from './support/places.ts';

const ENTRY = /\/index-[^/]*\.js$/;
const BUSY = { status: 503 };
const ERROR_PAGE = { contentType: 'text/html', body: '<h1>Sorry</h1>' };

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ watch }) => watch.allow(/Failed to load|Refused to apply style|blocked by CORS/));

const stage = (page, id) => expect(page.locator('body')).toHaveAttribute('data-stage', id, { timeout: 60_000 });

/** The first request for each of these files gets the bad answer. Returns the files that have had it. */
async function failOnce(context, files, answer) {
  const failed = new Set();
  await context.route(files, (route) => {
    const url = route.request().url();
    if (failed.has(url) || ENTRY.test(url)) return route.fallback();
    failed.add(url);
    return route.fulfill(answer);
  });
  return failed;
}

async function expectWholeGame(page) {
  const track = page.waitForResponse((response) => response.url().endsWith('.ogg'), { timeout: 60_000 });
  await enter(page);
  await button(page, 'New story').click();
  await stage(page, 'home');
  await track;
  await play(page, ['openLetter'], 'keyboard');
  await expectScene(page, 'introRoad');
  await expect(page.getByRole('alert')).toHaveCount(0);
}

for (const [name, answer] of Object.entries({ 'a 503': BUSY, 'an error page with status 200 @long': ERROR_PAGE })) {
  test(`the game is whole though each script and style sheet first gets ${name}`, async ({ page, context }) => {
    const failed = await failOnce(context, /\.(js|css|json)$/, answer);
    await expectWholeGame(page);
    expect([...failed].join()).toMatch(/worker-/);
    const stylesheets = await page.evaluate(() =>
      [...document.querySelectorAll('link[rel=stylesheet]:not([data-failed])')].map(({ href }) => href),
    );
    expect(stylesheets.sort()).toEqual([...failed].filter((url) => url.endsWith('.css')).sort());
  });
}

test('no one chunk is the end, whichever others need it @long', async ({ context }) => {
  test.slow();
  const page = await context.newPage();
  const needed = new Set();
  page.on('request', (request) => needed.add(request.url().split('/').at(-1)));
  await expectWholeGame(page);
  await page.close();
  for (const chunk of readdirSync(join(DIST, 'assets')).filter((name) => name.endsWith('.js') && needed.has(name))) {
    await test.step(chunk, async () => {
      const visit = await context.newPage();
      await failOnce(context, `**/${chunk}`, BUSY);
      await expectWholeGame(visit);
      await visit.close();
    });
  }
});

test('a lasting failure is told, and the game goes on by itself when it ends', async ({ page }) => {
  await page.route(/\/app-[^/]*\.js$/, (route) => route.fulfill(BUSY));
  await page.goto('./');
  await button(page, 'Enter').click();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectScreen(page, 'menu');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('when a release has replaced the files, a reload keeps the place', async ({ page, context }) => {
  await context.route(/\/worker-[^/]*\.js$/, (route) => route.fulfill({ status: 404 }));
  await enter(page);
  await button(page, 'New story').click();
  await play(page, ['openLetter'], 'keyboard');
  await expectAutosaved(page);
  await expect(page.getByRole('alert')).toContainText('new version');
  await context.unroute(/\/worker-[^/]*\.js$/);
  await button(page, 'Reload').press('Enter');
  await enter(page);
  await button(page, 'Continue').click();
  await expectScene(page, 'introRoad');
});

test('a page that cannot start says why', async ({ page, watch }) => {
  const expectFault = async (words) => {
    await expect(page.getByRole('alert')).toContainText(words);
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await expect(button(page, 'Enter')).toBeHidden();
  };
  await page.route(ENTRY, (route) => route.fulfill(BUSY), { times: 1 });
  await page.goto('./');
  await expectFault('could not be downloaded');
  await button(page, 'Reload').click();
  await expectScreen(page, 'disclaimer');

  watch.origins.add('null');
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await expectFault('needs a web server');

  await page.addInitScript(() => delete Intl.Segmenter);
  await page.goto('./');
  await expectFault('too old');
});
