import { expect, test } from 'vitest';
import { GAME_URL } from './address.ts';
import { respond } from './respond.ts';
import { isFromGame, isPermitted } from './security.ts';

test('the screen may be kept awake, and the camera may not be used', () => {
  expect(['screen-wake-lock', 'media'].map(isPermitted)).toEqual([true, false]);
});

test.each([
  [{ url: GAME_URL, parent: null }, true],
  [{ url: GAME_URL, parent: {} }, false],
  [{ url: 'about:blank', parent: null }, false],
  [null, false],
])('a message from the frame %j is obeyed: %s', (senderFrame, expected) => {
  expect(isFromGame({ senderFrame })).toBe(expected);
});

test('the page is served with a policy that allows its own inline scripts and no others', async () => {
  const page = await respond(GAME_URL, '.', async () => new Response('<script>a()</script><script>b()</script>'));
  const scripts = page.headers.get('Content-Security-Policy').match(/script-src[^;]*/)[0];
  expect(scripts).toMatch(/^script-src 'self' blob:( 'sha256-[\w+/=]{44}'){2}$/);
});
