import type { Page, Route } from '@playwright/test';
import { closeDialogs, openSaves, prefer, toMainMenu } from './support/dialogs.ts';
import { type Hearing, hear, listen } from './support/ear.ts';
import {
  button,
  choose,
  enter,
  expect,
  expectScene,
  expectScreen,
  panel,
  readOn,
  seed,
  setPreferences,
  test,
  typeAnswer,
} from './support/index.ts';
import { BRISK, recordsAfter, resume, setHidden } from './support/places.ts';

/** Master 80% of music 80%. */
const USUAL = 0.64;
test.use({ fullMusic: true });

const TRACK_FILE = /\/(starwood|home|arrival|luna|schooldays|mystery)-[\w-]{8}\.(ogg|mp3)$/;
const trackOf = (route: Route) => TRACK_FILE.exec(route.request().url())?.[1];

/** The game's clock is held, and moved only by `settle`: fades take no real time, and nothing counts as late. */
async function enterWithHeldClock(page: Page, ...progress: Parameters<typeof recordsAfter>) {
  await seed(page, await recordsAfter(...progress));
  await page.clock.install({ time: new Date('2031-01-01') });
  await page.clock.pauseAt(new Date('2031-01-02'));
  await enter(page);
}

function settle<Value>(page: Page, read: (hearing: Hearing) => Value, stepMs = 500) {
  const step = () =>
    page.clock
      .fastForward(stepMs)
      .then(() => hear(page))
      .then(read);
  return expect.poll(step, { intervals: [25], timeout: 30_000 });
}

function expectOnly(page: Page, track: string, gain = USUAL) {
  return settle(page, ({ tracks }) => tracks).toEqual([[track, gain]]);
}

test.beforeEach(({ page }) => listen(page));

test('sound starts on the first gesture, falls silent when muted, and rests in a hidden tab', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => /\.(ogg|mp3)$/.test(request.url()) && fetched.push(request.url()));
  await setPreferences(page, BRISK);
  await page.goto('./');
  await expect(page.locator('html')).toHaveClass(/still/);
  expect(fetched).toEqual([]);
  expect((await hear(page)).state).toBe('none');

  const heard = <Name extends keyof Hearing>(name: Name) =>
    expect.poll(async () => (await hear(page))[name] as unknown);
  await enter(page);
  await heard('tracks').toEqual([['starwood', USUAL]]);
  await heard('peak').toBeGreaterThan(0.005);
  expect(fetched.filter((url) => TRACK_FILE.test(url))).toHaveLength(1);

  await button(page, 'Mute').click();
  await heard('peak').toBe(0);
  await button(page, 'Mute').click();
  await heard('peak').toBeGreaterThan(0.005);

  await setHidden(page, true);
  await heard('state').toBe('suspended');
  await setHidden(page, false);
  await heard('state').toBe('running');
  await heard('tracks').toEqual([['starwood', USUAL]]);
  await heard('trackStarts').toEqual(['starwood']);
});

test('the track follows the scene, Back, a load, the menu preference and the music room @long', async ({ page }) => {
  await enterWithHeldClock(page, ['powerAnswers'], { textSpeed: 'scene' });
  await expectOnly(page, 'starwood');
  await resume(page);
  await settle(page, ({ tracks }) => tracks.filter(([, gain]) => gain > 0).length, 25).toBe(2);
  await expectOnly(page, 'arrival');
  await choose(page, 'enterSchool');
  await expectScene(page, 'arrival');
  await page.clock.runFor(3000);
  expect((await hear(page)).trackStarts, 'two scenes share this track').toEqual(['starwood', 'arrival']);

  await choose(page, 'introduce');
  await expectOnly(page, 'luna');
  await page.keyboard.press('Control+s');
  await button(page, 'Back').click();
  await expectOnly(page, 'arrival');
  await (await openSaves(page)).getByRole('button', { name: 'Load quick save' }).click();
  await expectOnly(page, 'luna');

  await toMainMenu(page);
  await expectOnly(page, 'starwood');
  await prefer(page, { 'Menu music': 'Rain on the Skylight' });
  await expectOnly(page, 'home');
  await button(page, 'Gallery').click();
  await button(page, 'Music room').click();
  await button(page, 'Play Silver Thread').click();
  await expectOnly(page, 'luna');
  await button(page, 'Stop Silver Thread').click();
  await settle(page, ({ tracks }) => tracks).toEqual([]);
  await expect(button(page, 'Play Silver Thread')).toBeFocused();
  await closeDialogs(page);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'menu');
  await expectOnly(page, 'home');

  await page.requestGC();
  expect((await hear(page)).tracksInMemory, 'the tracks that were left are freed').toBe(1);
});

test('music and effects have a volume each, under the master volume and mute @long', async ({ page }) => {
  await enterWithHeldClock(page, ['hollowDoor'], { textSpeed: 'scene' });
  await resume(page);
  await expectOnly(page, 'door');
  const saveSounds = ({ effectStarts }: Hearing) => effectStarts.flatMap(([id, gain]) => (id === 'save' ? [gain] : []));
  const save = async () => {
    const saves = await openSaves(page);
    await button(saves, 'Save in a new slot').click();
    await expect(saves.getByRole('status')).toBeVisible();
    await closeDialogs(page);
  };
  await settle(page, ({ sounds }) => sounds).toContain('save');

  await prefer(page, { 'Master volume': 50, 'Music volume': 0, 'Effects volume': 40 });
  await expectOnly(page, 'door', 0);
  await save();
  await settle(page, saveSounds).toEqual([0.2]);
  await prefer(page, { 'Music volume': 60, 'Effects volume': 0 });
  await expectOnly(page, 'door', 0.3);
  await save();
  await prefer(page, { 'Effects volume': 100, Mute: true });
  await expectOnly(page, 'door', 0);
  await save();
  await prefer(page, { Mute: false });
  await expectOnly(page, 'door', 0.3);
  expect(saveSounds(await hear(page))).toEqual([0.2]);

  await choose(page, 'standWithLuna');
  await readOn(page, 'keyboard');
  await settle(page, ({ effectStarts }) => effectStarts, 1).toContainEqual(['closeLuna', 0.5]);
  await page.clock.runFor(500);
  await settle(page, ({ trackStarts }) => trackStarts, 5).toContain('starfall');
  await expectOnly(page, 'starfall', 0.018);
  await settle(page, ({ tracks }) => tracks, 3000).toEqual([['starfall', 0.3]]);
});

for (const masterVolume of [80, 0]) {
  test(`one track is left after skipping, loading and slow downloads, at volume ${masterVolume}${masterVolume ? ' @long' : ''}`, async ({
    page,
  }) => {
    const gain = masterVolume && USUAL;
    await enterWithHeldClock(page, ['endingLuna', 'luna'], { textSpeed: 'scene', masterVolume });
    await expectOnly(page, 'starwood', gain);
    const held: Route[] = [];
    await page.route(TRACK_FILE, (route) => void held.push(route));
    const expectAskedFor = (track: string) => settle(page, () => held.map(trackOf).at(-1)).toBe(track);

    await resume(page);
    await page.keyboard.press('Control+s');
    await expectAskedFor('luna');
    await choose(page, 'inviteToLunch');
    await expectAskedFor('schooldays');
    await button(page, 'Restart story').click();
    await button(page, 'Skip').click();
    // Skip stops at an offered puzzle.
    await settle(page, () => button(page, 'Skip').getAttribute('aria-pressed'), 100).toBe('false');
    await expect(page.locator('[data-puzzle]')).toBeVisible();
    await readOn(page, 'keyboard');
    await button(page, 'Skip').click();
    await settle(page, () => panel(page).getAttribute('data-waiting'), 100).toBe('input');
    await typeAnswer(page, 'frost');
    await expectAskedFor('arrival');
    await (await openSaves(page)).getByRole('button', { name: 'Load quick save' }).click();
    await expectAskedFor('luna');

    for (const route of held.reverse()) await route.continue();
    await expectOnly(page, 'luna', gain);
    await page.clock.runFor(3000);
    const { tracks, decoded } = await hear(page);
    expect(tracks).toEqual([['luna', gain]]);
    expect(
      decoded.filter((file) => file.startsWith('music/')),
      'a download that was given up is not decoded',
    ).toEqual(['music/starwood.ogg', 'music/luna.ogg']);
  });
}

test('a third track waits until one of the two that are decoded has faded out @long', async ({ page }) => {
  await enterWithHeldClock(page, ['powerAnswers']);
  await button(page, 'Gallery').click();
  await button(page, 'Music room').click();
  await expectOnly(page, 'starwood');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(...(TRACK_FILE.exec(request.url())?.slice(1, 2) ?? [])));

  await button(page, 'Play Rain on the Skylight').click();
  await page.clock.runFor(450);
  await settle(page, ({ trackStarts }) => trackStarts, 1).toContain('home');
  await page.clock.runFor(300);
  await button(page, 'Play Seven Towers').click();
  await page.clock.runFor(500);
  await page.requestGC();
  expect((await hear(page)).tracksInMemory).toBe(2);
  expect(asked).toEqual(['home']);
  await expectOnly(page, 'arrival');
});

test('a broken file gives way to the other format, and two to silence, never to a stuck game', async ({ page }) => {
  const asked: string[] = [];
  await page.route(/\.(ogg|mp3)$/, (route) => {
    const file = `${trackOf(route)}.${route.request().url().split('.').at(-1)}`;
    asked.push(file);
    if (file === 'starwood.mp3' || file === 'luna.ogg') return route.continue();
    return route.fulfill({ body: 'noise' });
  });
  const expectSilenceFor = async (track: string) => {
    await settle(page, () => asked).toContain(`${track}.mp3`);
    await settle(page, ({ tracks }) => tracks).toEqual([]);
  };
  await enterWithHeldClock(page, ['arrival'], { textSpeed: 'scene' });
  await expectOnly(page, 'starwood');
  await resume(page);
  await expectSilenceFor('arrival');
  await choose(page, 'studyCrest');
  await expectSilenceFor('mystery');
  await button(page, 'Back').click();
  await choose(page, 'introduce');
  await expectOnly(page, 'luna');
  expect((await hear(page)).effectStarts).toEqual([]);
});

test('a track, a bed and an effect that fail to download are tried again', async ({ page, watch }) => {
  watch.allow(/Failed to load resource.*\.ogg/);
  const refused = new Set<string>();
  await page.route(/\.ogg$/, (route) => {
    const url = route.request().url();
    if (refused.has(url)) return route.continue();
    refused.add(url);
    return route.fulfill({ status: 503 });
  });
  await enterWithHeldClock(page, ['introHouse']);
  await resume(page);
  await expectOnly(page, 'home');
  await settle(page, ({ beds }) => beds).toEqual([['rain', USUAL]]);
  await settle(page, ({ sounds }) => sounds).toContain('page');
});

test('a bed follows the setting at its own volume, and a volume that is moved is heard', async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  await enterWithHeldClock(page, ['arrival'], { textSpeed: 'scene' });
  await settle(page, ({ sounds }) => sounds).toContain('choice');
  expect(await page.evaluate('navigator.audioSession.type'), 'Safari plays through the silent switch').toBe('playback');
  await prefer(page, { 'Ambience volume': 50, 'Effects volume': 100 });
  await settle(page, ({ effectStarts }) => effectStarts.at(-1), 1).toEqual(['choice', 0.8]);
  await settle(page, ({ beds }) => beds, 100).toEqual([['pines', 0.4]]);
  await settle(page, ({ beds }) => beds).toEqual([]);

  await resume(page);
  await settle(page, ({ beds }) => beds).toEqual([['wind', 0.4]]);
  await choose(page, 'studyCrest');
  await settle(page, ({ beds }) => beds).toEqual([['fire', 0.4]]);
  await expectOnly(page, 'mystery');
});
