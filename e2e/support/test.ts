import { test as base, expect } from '@playwright/test';

/** Two seconds of 8-bit silence, as a WAV file. */
const SILENCE = Buffer.concat([
  Buffer.from('52494646ac58010057415645666d7420100000000100010044ac000044ac0000010008006461746188580100', 'hex'),
  Buffer.alloc(88_200, 128),
]);

export interface Watch {
  /** The origins that pages may ask for anything. A test that starts a server of its own adds it. */
  origins: Set<string>;
  /** Excuses errors that the test causes on purpose. */
  allow(fault: RegExp): void;
}

/** Playwright's `test`, failing on any console error, uncaught error or request to a foreign origin, in any tab. */
export const test = base.extend<{ watch: Watch; fullMusic: boolean }>({
  fullMusic: [false, { option: true }],
  context: async ({ context, fullMusic }, use) => {
    // Most tests can spare the time that a track takes to decode: Howler gets silence in its place.
    if (!fullMusic) await context.route(/\.ogg$/, (route) => route.fulfill({ body: SILENCE }));
    await use(context);
  },
  watch: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const allowed: RegExp[] = [];
      const origins = new Set([new URL(baseURL ?? '').origin]);
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(`Console error: ${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (event) => faults.push(`Uncaught: ${event.error().stack || event.error().message}`));
      context.on('request', (request) => {
        const { protocol, origin, href } = new URL(request.url());
        if (protocol !== 'data:' && !origins.has(origin)) faults.push(`Foreign request: ${href}`);
      });
      await use({ origins, allow: (fault) => void allowed.push(fault) });
      expect(faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
