import { expect, test, vi } from 'vitest';
import { DecodedPictures } from './decoded-pictures.ts';

const decoder = () => vi.fn(async () => ({ width: 1920, height: 1080, close: vi.fn() }));

test('a picture is decoded once, and the least recently used is closed when there are too many', async () => {
  const decode = decoder();
  const pictures = new DecodedPictures(decode);
  const opened = await Promise.all([...'abcda'].map((file) => pictures.open(file)));
  pictures.trim();
  expect(decode).toHaveBeenCalledTimes(4);
  expect(opened.map(({ close }) => close.mock.calls.length)).toEqual([0, 1, 0, 0, 0]);
  expect(await pictures.open('b')).not.toBe(opened[1]);
});

test('one that failed is tried again', async () => {
  const pictures = new DecodedPictures(decoder().mockRejectedValueOnce(new Error('Offline')));
  await expect(pictures.open('a')).rejects.toThrow('Offline');
  await expect(pictures.open('a')).resolves.toMatchObject({ width: 1920 });
});
