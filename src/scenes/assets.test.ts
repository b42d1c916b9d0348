import { expect, it, vi } from 'vitest';
import type { PaintWorker } from '../art/worker/paint-worker.ts';
import { Assets, type Need } from './assets.ts';
import { TextureCache } from './texture-cache.ts';

function setUp() {
  const open = new Map<string, (baked: unknown) => void>();
  const order = (_: string, { id }: { id: string }) => ({
    baked: new Promise((resolve) => open.set(id, resolve)),
    hurry: vi.fn(),
    withdraw: vi.fn(),
  });
  const cache = new TextureCache(
    { textures: { addImage: vi.fn(), remove: vi.fn() }, canvas: { width: 2, height: 2 } },
    { order } as unknown as PaintWorker,
    () => undefined,
  );
  const assets = new Assets(cache);
  const finish = (id: string, baked: unknown = { images: [], cuts: [] }) => {
    open.get(id)?.(baked);
    return new Promise((resolve) => setTimeout(resolve));
  };
  return { assets, cache, finish, goOn: vi.fn() };
}

const roomThenCast = (need: Need) => need('painter', { id: 'room' }) && need('painter', { id: 'cast' });

it('waits for what one need tells of, and not at all the second time', async () => {
  const { assets, finish, goOn } = setUp();
  assets.whenReady(roomThenCast, goOn);
  await finish('room');
  expect(goOn).not.toHaveBeenCalled();
  await finish('cast');
  expect(goOn).toHaveBeenCalledOnce();
  assets.whenReady(roomThenCast, goOn);
  expect(goOn).toHaveBeenCalledTimes(2);
});

it('drops a picture that another has followed', async () => {
  const { assets, finish, goOn } = setUp();
  const overtaken = vi.fn();
  assets.whenReady((need) => need('painter', { id: 'room' }), overtaken);
  assets.whenReady((need) => need('painter', { id: 'room' }), goOn);
  await finish('room');
  expect([overtaken.mock.calls.length, goOn.mock.calls.length]).toEqual([0, 1]);
});

it('goes on without what could not be painted', async () => {
  const { assets, finish, goOn } = setUp();
  assets.whenReady(roomThenCast, goOn);
  await finish('room', null);
  expect(goOn).toHaveBeenCalledOnce();
});

it('keeps what is in use until the next has come, and asks for nothing twice', async () => {
  const { assets, cache, finish, goOn } = setUp();
  const baked = () => ({ images: [{ width: 1, height: 1, close: vi.fn() }], cuts: [] });
  const isKept = (id) => {
    cache.clear();
    return cache.peek('painter', { id }) !== null;
  };
  assets.want('painter', { id: 'room' }, goOn);
  await finish('room', baked());
  assets.want('painter', { id: 'room' }, goOn);
  assets.want('painter', { id: 'broken' }, goOn);
  await finish('broken', null);
  assets.want('painter', { id: 'yard' }, goOn);
  expect([isKept('room'), goOn.mock.calls.length]).toEqual([true, 1]);
  await finish('yard', baked());
  expect([isKept('room'), isKept('yard'), goOn.mock.calls.length]).toEqual([false, true, 2]);
});
