/** A static host of the test's own, on loopback, whose files the test can move and change. */
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base } from './test.ts';

export interface Site {
  origin: string;
  /** Empty at first. */
  folder: string;
  /** Every path asked for, in order, including those that a service worker asks for. */
  requests: string[];
  /** Paths that are answered with an error page and status 200, as some hosts do. */
  spoiled: Set<string>;
  /** Takes the site off the network. */
  stop(): void;
}

/** A browser counts these two as different sites. */
type Hostname = 'localhost' | '127.0.0.1';

/** Debian's Chromium blocks third-party storage unless its user says otherwise. */
const FRAMES_MAY_STORE = { profile: { cookie_controls_mode: 0 } };

export const test = base.extend<{ scratch: string; openSite: (hostname: Hostname) => Promise<Site> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'starwood-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  // An ordinary profile. Playwright's own is a private window, which denies a frame storage and installs no app.
  context: async ({ playwright, launchOptions, scratch }, use) => {
    const profile = join(scratch, 'profile');
    mkdirSync(join(profile, 'Default'), { recursive: true });
    writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(FRAMES_MAY_STORE));
    const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    await use(context);
    await context.close();
  },
  openSite: async ({ watch, context, scratch }, use) => {
    const sites: Site[] = [];
    await use(async (hostname) => {
      const folder = join(scratch, `site-${sites.length}`);
      mkdirSync(folder);
      const requests: string[] = [];
      const spoiled = new Set<string>();
      const sendFile = sirv(folder, { dev: true });
      const server = createServer((request, response) => {
        requests.push(request.url ?? '');
        if (spoiled.has(request.url ?? '')) response.writeHead(200, { 'Content-Type': 'text/html' }).end('Sorry');
        else sendFile(request, response);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const origin = `http://${hostname}:${(server.address() as AddressInfo).port}`;
      watch.origins.add(origin);
      const site = { origin, folder, requests, spoiled, stop: () => server.close().closeAllConnections() };
      sites.push(site);
      return site;
    });
    // First, or a download that is cut short would be reported as the game's error.
    await Promise.all(context.pages().map((page) => page.close()));
    for (const site of sites) site.stop();
  },
});
