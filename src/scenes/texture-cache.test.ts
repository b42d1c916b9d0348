import { expect, test, vi } from 'vitest';
import { settle } from '../systems/testing/stepped-clock.ts';
import { Assets } from './assets.ts';
import { TEXTURE_BUDGET, TextureCache } from './texture-cache.ts';

/** Each picture takes a third of the budget. */
function newCache() {
  const [keys, ordered, withdrawn] = [new Set(), [], []];
  const textures = { addImage: (key) => void keys.add(key), remove: (key) => keys.delete(key) };
  const paintWorker = {
    order: (_, { id }) => {
      ordered.push(id);
      const images = [{ width: TEXTURE_BUDGET / 12, height: 1, close() {} }];
      const baked = new Promise((resolve) => setTimeout(resolve, 0, { images, cuts: [] }));
      return { baked, hurry() {}, withdraw: () => withdrawn.push(id) };
    },
  };
  const cache = new TextureCache({ textures, canvas: { width: 2, height: 2 } }, paintWorker);
  return { cache, keys, ordered, withdrawn, borrow: (id) => cache.borrow('setting', { id }, 'now') };
}

test('past the budget, the oldest picture that nobody holds leaves', async () => {
  const { keys, borrow } = newCache();
  await borrow('held').ready;
  for (const id of ['a', 'b', 'c', 'd']) {
    const loan = borrow(id);
    await loan.ready;
    loan.release();
  }
  expect(keys.size).toBe(3);
  expect(['held', 'a', 'b', 'c', 'd'].filter((id) => borrow(id).now)).toEqual(['held', 'c', 'd']);
});

test('pictures held past the budget leave as soon as they are let go', async () => {
  const { keys, borrow } = newCache();
  const loans = ['a', 'b', 'c', 'd', 'e'].map(borrow);
  await Promise.all(loans.map(({ ready }) => ready));
  expect(keys.size).toBe(5);
  for (const loan of loans) loan.release();
  await settle();
  expect(keys.size).toBe(3);
});

test('far past the budget, what was baked ahead gives way to what is in use, parts first, and is not baked again', async () => {
  const { cache, ordered, borrow } = newCache();
  const ahead = new Assets(cache);
  await borrow('a').ready;
  ahead.prefetch((need) => [need('setting', { id: 'next' }), need('part', { id: 'arm' })]);
  await borrow('b').ready;
  await settle();
  const isKept = () => [cache.peek('setting', { id: 'next' }), cache.peek('part', { id: 'arm' })].map(Boolean);
  expect(isKept()).toEqual([true, false]);
  await borrow('c').ready;
  await settle();
  expect([isKept(), ordered]).toEqual([
    [false, false],
    ['a', 'next', 'arm', 'b', 'c'],
  ]);
  ahead.destroy();
  expect(await borrow('next').ready).not.toBeNull();
});

test('a scratch canvas takes its room from the same budget, and gives it back', async () => {
  vi.stubGlobal(
    'OffscreenCanvas',
    class extends EventTarget {
      constructor(width, height) {
        super();
        Object.assign(this, { width, height, getContext: () => ({ canvas: this }) });
      }
    },
  );
  const { cache, keys, borrow } = newCache();
  const loans = ['held', 'a', 'b'].map(borrow);
  await Promise.all(loans.map(({ ready }) => ready));
  for (const loan of loans.slice(1)) loan.release();
  const scratch = cache.scratch({ width: TEXTURE_BUDGET / 12, height: 1 }, true);
  expect([keys.size, cache.room]).toEqual([2, TEXTURE_BUDGET / 3]);
  cache.scrap(scratch);
  expect(cache.room).toBe((2 * TEXTURE_BUDGET) / 3);
});

test('a painting is given up when nobody wants it, but not when it passes from one scene to the next', async () => {
  const { ordered, withdrawn, borrow } = newCache();
  borrow('unwanted').release();
  borrow('passed').release();
  const next = borrow('passed');
  await settle();
  expect(await next.ready).not.toBeNull();
  expect({ ordered, withdrawn }).toEqual({ ordered: ['unwanted', 'passed'], withdrawn: ['unwanted'] });
});
