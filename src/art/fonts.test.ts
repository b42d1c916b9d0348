import { expect, it, vi } from 'vitest';
import { Fonts } from './fonts.ts';

it('loads each font once, and paints again only what missed one', async () => {
  const fonts = Object.assign(new Fonts(), { load: vi.fn(async () => undefined) });
  const paint = vi.fn(() => ['a.woff2', 'b.woff2', 'a.woff2'].map((url) => fonts.familyOf(url)));
  expect(await fonts.painted(paint)).toEqual(['lettering0', 'lettering1', 'lettering0']);
  await fonts.painted(paint);
  expect([paint.mock.calls.length, fonts.load.mock.calls.length]).toEqual([3, 2]);
});
