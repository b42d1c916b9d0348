import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { type Host, openHost } from './host.ts';
import { difference, pictureIn } from './picture.ts';
import { count, enterGame, expectSight, importSaves, playTo, pressButton, tabOf } from './player.ts';
import { type Engine, firefox, launch, type Tab, WEBKIT } from './webdriver.ts';

/** Engines smooth edges differently, by a few levels. A missing person changes a cell by over a hundred. */
const ALIKE = 30;

const test = base.extend<{ host: Host; openTab: (engine: Engine) => Promise<Tab> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await openHost();
    await use(host);
    host.stop();
  },
  openTab: async ({ host }, use, info) => {
    let opened: ReturnType<typeof launch> | undefined;
    await use((engine) => {
      opened = launch(engine);
      return opened;
    });
    const tab = await opened?.catch(() => undefined);
    const faults = [...host.faults];
    await tab
      ?.screenshot()
      .then((png) => writeFile(info.outputPath('last-screen.png'), png))
      .finally(tab.close);
    expect(faults).toEqual([]);
  },
});

async function begin(tab: Tab, url: string): Promise<void> {
  await enterGame(tab, url);
  await importSaves(tab);
  await pressButton(tab, 'New story');
  await expectSight(tab, { scene: 'introHouse' });
}

async function openCollection(tab: Tab, name: 'Gallery' | 'Flowchart', hook: string): Promise<void> {
  await pressButton(tab, name);
  await expectSight(tab, { screen: name.toLowerCase() });
  await expect.poll(() => count(tab, `[${hook}="introGates"][data-locked="false"]`)).toBe(1);
  expect(await count(tab, `[${hook}][data-locked="true"]`)).toBeGreaterThan(0);
}

for (const [name, engine] of Object.entries({ Firefox: firefox(), WebKit: WEBKIT })) {
  test(`${name} plays the game`, async ({ host, openTab, page }) => {
    const [tab, chromium] = [await openTab(engine), tabOf(page)];

    await test.step('an import', () => begin(tab, host.url));

    await test.step('people and places are drawn as Chromium draws them', async () => {
      await page.setViewportSize(await tab.run(() => ({ width: innerWidth, height: innerHeight })));
      await begin(chromium, host.url);
      for (const scene of ['introGates', 'arrival']) {
        await Promise.all([playTo(tab, scene), playTo(chromium, scene)]);
        // Several times running, or two pictures that are both still being painted would do.
        await expect(async () => {
          for (let look = 0; look < 4; look++) {
            expect(difference(await pictureIn(tab), await pictureIn(chromium)), scene).toBeLessThan(ALIKE);
            await page.waitForTimeout(250);
          }
        }).toPass({ timeout: 30_000 });
      }
      await page.close();
    });

    await test.step('a reload and Continue', async () => {
      await enterGame(tab, host.url);
      await pressButton(tab, 'Continue');
      await expectSight(tab, { scene: 'arrival', waiting: 'choice' });
    });

    await test.step('an ending', async () => {
      await playTo(tab, 'endingLuna');
      await expectSight(tab, { waiting: 'ending' });
    });

    await test.step('the flowchart and the gallery', async () => {
      await enterGame(tab, host.url);
      await openCollection(tab, 'Flowchart', 'data-node');
      await tab.press('Escape');
      await openCollection(tab, 'Gallery', 'data-frame');
    });

    await test.step('a visit on which each script fails once', async () => {
      host.failEachOnce(/\/(?!index-)[^/]+\.js$/);
      await enterGame(tab, host.url);
      await pressButton(tab, 'New story');
      await expectSight(tab, { scene: 'introHouse', stage: 'home' });
    });
  });
}

test('Firefox, resisting fingerprinting, says why a picture cannot be saved', async ({ host, openTab }) => {
  const tab = await openTab(firefox({ 'privacy.resistFingerprinting': true }));
  await enterGame(tab, host.url);
  await importSaves(tab);
  await openCollection(tab, 'Gallery', 'data-frame');
  await tab.click('//*[@data-frame="introGates"]');
  await pressButton(tab, 'Save picture');
  await expect.poll(() => tab.run(() => document.body.textContent)).toContain('scrambles pictures');
});
