import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeItchZip } from '../tools/release/itch-zip.ts';
import { DIST } from './support/build.ts';
import {
  answersTo,
  button,
  enter,
  expect,
  expectScene,
  expectScreen,
  panel,
  play,
  preferenceRecords,
  readRecords,
  typeAnswer,
  writeRecords,
} from './support/index.ts';
import { test } from './support/site.ts';

const SAFARI =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';
const SCROLLING_KEYS = ['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'PageDown', 'PageUp', 'End', 'Home'];

/** The frame overhangs the window at both ends, so that any scrolling into view would move the page. */
const hostPage = (game) => `<!doctype html><link rel="icon" href="data:,">
<body style="margin: 0; width: 3000px; height: 4000px">
<input aria-label="Comment" style="position: absolute; top: 700px; left: 1100px">
<iframe src="${game}" width="980" height="760" frameborder="0" scrolling="no" allowfullscreen
  allow="autoplay; fullscreen *; gamepad" style="position: absolute; top: 500px; left: 100px"></iframe>
<script>
  scrollTo(50, 540);
  const scrolls = [];
  addEventListener('scroll', () => (scrollX !== 50 || scrollY !== 540) && scrolls.push([scrollX, scrollY]));
</script>`;

/** Unzips the real zip on one site, to be framed by a page on another. */
async function upload(page, openSite) {
  const [games, store] = [await openSite('localhost'), await openSite('127.0.0.1')];
  const zip = join(store.folder, 'game.zip');
  writeItchZip(DIST, zip);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(games.folder, 'html/1001', path)), { recursive: true });
    writeFileSync(join(games.folder, 'html/1001', path), bytes);
  }
  const visit = async (path) => {
    writeFileSync(join(store.folder, 'index.html'), hostPage(`${games.origin}/${path}`));
    await page.goto(store.origin);
    return page.mainFrame().childFrames()[0];
  };
  return { games, visit };
}

/** By position, since a click on a locator would scroll the host page first. */
const clickInside = (page) => page.mouse.click(120, 300);

async function pressButton(page, target) {
  await target.evaluate((element) => element.focus({ preventScroll: true }));
  await page.keyboard.press('Enter');
}

test.use({ serviceWorkers: 'allow', fullMusic: true, viewport: { width: 1280, height: 700 } });

test('the zip plays by keyboard in a frame that never scrolls its host, and a new upload keeps the saves @long @promise', async ({
  page,
  openSite,
}) => {
  const { keyboard, mouse } = page;
  const { games, visit } = await upload(page, openSite);
  await page.clock.install();
  await writeRecords(
    await visit('html/1001/licences.txt'),
    preferenceRecords({ textSpeed: 'scene', reducedMotion: 'on' }),
  );
  let game = await visit('html/1001/index.html');
  const expectHostStill = async (after) => {
    // Scroll events come with the next frame.
    await page.evaluate(() => new Promise((done) => document.body.animate([], 50).finished.then(() => done(null))));
    expect(await page.evaluate('scrolls'), `the host page after ${after}`).toEqual([]);
  };
  const pressScrollingKeys = async (where, keys = SCROLLING_KEYS) => {
    for (const key of keys) await keyboard.press(key);
    await expectHostStill(`keys ${where}`);
  };

  await expectScreen(game, 'disclaimer');
  await clickInside(page);
  await enter(game, 'keyboard');
  await expect(game.locator('body')).toHaveAttribute('data-stage', 'title');
  await expect(game.getByRole('alert')).toHaveCount(0);
  await pressScrollingKeys('on the menu');
  await pressButton(page, button(game, 'New story'));
  await expectScreen(game, 'story');

  const answers = answersTo('endingLuna');
  const typedAt = answers.indexOf('moonlight');
  await test.step('the keys come back after a click outside', async () => {
    await mouse.click(1080, 170);
    await keyboard.type('1 m');
    await expect(page.getByLabel('Comment')).toHaveValue('1 m');
    await clickInside(page);
    expect(await play(game, answers.slice(0, typedAt), 'keyboard')).toBe('input');
    await expectHostStill('reading');
  });

  await test.step('the text input, dialogs and an ending', async () => {
    await typeAnswer(game, '');
    await expect(panel(game).getByRole('alert')).toBeVisible();
    await keyboard.type('moon light');
    await expectHostStill('typing');
    await pressScrollingKeys('in the text input', ['Home', 'End', 'ArrowLeft', 'PageDown', 'PageUp']);
    expect(await play(game, answers.slice(typedAt), 'keyboard')).toBe('ending');
    await expectScene(game, 'endingLuna');
    await pressScrollingKeys('at the ending', ['Space', ...SCROLLING_KEYS]);
    for (const key of ['l', 'Control+l', 'Escape']) {
      await keyboard.press(key);
      await expect(game.getByRole('dialog')).toBeVisible();
      await pressScrollingKeys(`in the dialog of ${key}`);
      await keyboard.press('Escape');
      await expect(game.getByRole('dialog')).toHaveCount(0);
      await expectHostStill(`closing the dialog of ${key}`);
    }
  });

  await test.step('the wheel zooms the flowchart', async () => {
    await keyboard.press('m');
    await pressButton(page, button(game, 'Flowchart'));
    const zoom = game.locator('output');
    const before = await zoom.innerText();
    await mouse.move(500, 300);
    await mouse.wheel(0, 300);
    await expect(zoom).not.toHaveText(before);
    await pressScrollingKeys('on the flowchart');
  });

  await test.step('no service worker is asked for', async () => {
    await page.clock.fastForward('01:00');
    expect(await game.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(games.requests.filter((path) => path.endsWith('/sw.js'))).toEqual([]);
  });

  await test.step('another sub-path finds the same saves', async () => {
    await expect
      .poll(async () => (await readRecords(game)).unlocks)
      .toMatchObject({ unlocks: { endings: ['endingLuna'] } });
    renameSync(join(games.folder, 'html/1001'), join(games.folder, 'html/2002'));
    game = await visit('html/2002/index.html');
    await expectScreen(game, 'disclaimer');
    await clickInside(page);
    await enter(game, 'keyboard');
    await expect(button(game, 'The Lost Dreamer')).toBeEnabled();
    await pressButton(page, button(game, 'Continue'));
    await expectScene(game, 'endingLuna');
    await expectHostStill('continuing');
  });

  await test.step('the same keys do scroll the host once it has the focus', async () => {
    // The focus crosses between processes, so a key sent straight after the click can still reach the frame.
    await expect(async () => {
      await mouse.click(1150, 400);
      await keyboard.press('PageDown');
      await expect.poll(() => page.evaluate('scrolls'), { timeout: 2000 }).not.toEqual([]);
    }).toPass({ timeout: 30_000 });
  });
});

test.describe('on Safari', () => {
  test.use({ userAgent: SAFARI, viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });

  test('a frame warns that saves may not last and offers an export, and a page of its own does not', async ({
    page,
    openSite,
    baseURL,
  }) => {
    const store = await openSite('127.0.0.1');
    writeFileSync(join(store.folder, 'index.html'), hostPage(baseURL));
    await page.goto(store.origin);
    const game = page.mainFrame().childFrames()[0];
    await enter(game);
    await expect(game.getByRole('alert')).toContainText('Safari may not keep saves');
    await button(game, 'New story').click();
    const scene = await panel(game).getAttribute('data-scene');
    const [download] = await Promise.all([page.waitForEvent('download'), button(game, 'Export a copy').click()]);
    const { records } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(records.unlocks.unlocks.scenes).toContain(scene);
    await button(game, 'Dismiss').click();
    await expect(game.getByRole('alert')).toHaveCount(0);

    await page.goto('./');
    await enter(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('Credits names every package whose licence ships with the game @long', async ({ page }) => {
  const licences = readFileSync(join(DIST, 'licences.txt'), 'utf8');
  const names = [
    ...licences.matchAll(/^=+\n(?:@(?:fontsource|preact)\/|@)?(lit-html|make-plural|\w+)\S* [\d.]+$/gm),
  ].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['phaser', 'gelasio', 'workbox']));
  await enter(page);
  await button(page, 'Credits').click();
  const words = (await page.getByRole('dialog').innerText()).toLowerCase().split(/[\s,.:’]+/);
  expect(names.filter((name) => !words.includes(name))).toEqual([]);
});
