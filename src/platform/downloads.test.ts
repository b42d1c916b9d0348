import { afterEach, expect, test, vi } from 'vitest';
import { fetchFile } from './downloads.ts';

const file = () => new Response('{"whole":true}');
const status = (code) => () => new Response('', { status: code });
const page = (html) => () => new Response(html, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
const cutOff = () => new Response('{"who');
const offline = () => Promise.reject(new TypeError('Failed to fetch'));

/** A host that gives these answers in turn, and the last one from then on. */
function download(answers, signal?) {
  vi.useFakeTimers();
  const scope = new EventTarget();
  for (const name of ['addEventListener', 'removeEventListener', 'dispatchEvent']) {
    vi.stubGlobal(name, scope[name].bind(scope));
  }
  const fetch = vi.fn(async () => (answers.length > 1 ? answers.shift() : answers[0])());
  vi.stubGlobal('fetch', fetch);
  const troubles = [];
  scope.addEventListener('download', ({ detail }) => troubles.push(detail.trouble));
  return { fetch, troubles, scope, content: fetchFile('book.json', (response) => response.json(), signal) };
}

afterEach(() => void vi.useRealTimers());

test.each([status(503), status(404), page('<h1>Sorry</h1>'), cutOff, offline])(
  'one bad answer is tried again without a word, past the cache (%#)',
  async (bad) => {
    const { content, troubles, fetch } = download([bad, file]);
    await vi.advanceTimersByTimeAsync(1000);
    expect(await content).toEqual({ whole: true });
    expect(troubles).toEqual([null]);
    expect(fetch.mock.calls.map(([, { cache }]) => cache)).toEqual(['default', 'reload']);
  },
);

test.each([
  ['failing', status(503)],
  ['failing', page('<h1>Sign in to this network</h1>')],
  ['failing', offline],
  ['gone', status(404)],
  ['gone', page('<body data-screen="boot">')],
])('a lasting fault is reported as %s, and ends when the connection returns (%#)', async (trouble, bad) => {
  const { content, troubles, scope } = download([bad, bad, bad, bad, file]);
  await vi.advanceTimersByTimeAsync(4000);
  expect(troubles).toEqual([trouble]);
  scope.dispatchEvent(new Event('online'));
  expect(await content).toEqual({ whole: true });
  expect(troubles).toEqual([trouble, null]);
});

test('a file that is no longer wanted is not asked for again, and its report is withdrawn', async () => {
  const wanted = new AbortController();
  const { content, troubles, fetch } = download([status(503)], wanted.signal);
  const outcome = content.catch(({ name }) => name);
  await vi.advanceTimersByTimeAsync(4000);
  wanted.abort();
  expect(troubles).toEqual(['failing', null]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await outcome).toBe('AbortError');
  expect(fetch).toHaveBeenCalledTimes(4);
});
