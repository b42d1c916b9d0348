import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { isErrorPage, isGenuine } from './checks.ts';

const BASE = 'https://example.test/games/tale/';
const SCRIPT = 'play(); rest();';
const ENTRIES = [
  { url: 'index.html', revision: '1' },
  { url: 'assets/a.js', revision: null, integrity: `sha256-${createHash('sha256').update(SCRIPT).digest('base64')}` },
];
const pageFor = (script) => `<script src="./assets/${script}"></script><body data-screen="boot"></body></html>`;
const html = (text) => new Response(text, { headers: { 'Content-Type': 'text/html' } });

test.each([
  ['the script', 'assets/a.js', SCRIPT, true],
  ['a script that is cut off', 'assets/a.js', 'play();', false],
  ['an error page for a script', 'assets/a.js', '<html>Sorry</html>', false],
  ['the page', 'index.html?__WB_REVISION__=1', pageFor('a.js'), true],
  ['the page with a line that the host has added', 'index.html', `${pageFor('a.js')}<script src="/count.js">`, true],
  ['a page that is cut off', 'index.html', pageFor('a.js').slice(0, 50), false],
  ['the page of another release', 'index.html', pageFor('b.js'), false],
  ['an error page for the page', 'index.html', '<html>Sorry</html>', false],
])('%s', async (_, path, body, genuine) => {
  expect(await isGenuine(ENTRIES, `${BASE}sw.js`, BASE + path, new Response(body))).toBe(genuine);
});

test('an error page is known among the files of an earlier release', async () => {
  expect(await isErrorPage(`${BASE}assets/old.js`, html('Sorry'))).toBe(true);
  expect(await isErrorPage(`${BASE}index.html?__WB_REVISION__=0`, html('Sorry'))).toBe(true);
  expect(await isErrorPage(`${BASE}assets/old.js`, new Response(SCRIPT))).toBe(false);
  expect(await isErrorPage(`${BASE}index.html?__WB_REVISION__=0`, html(pageFor('old.js')))).toBe(false);
});
