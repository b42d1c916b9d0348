import { expect, it, vi } from 'vitest';
import type { Studio } from '../art/studio/studio.ts';
import { TextureCache } from './texture-cache.ts';
import { type Need, Wings } from './wings.ts';

function setUp() {
  const open = new Map<string, (baked: unknown) => void>();
  const order = (_: string, { id }: { id: string }) => ({
    baked: new Promise((resolve) => open.set(id, resolve)),
    hurry: vi.fn(),
    withdraw: vi.fn(),
  });
  const wings = new Wings(new TextureCache({} as never, { order } as unknown as Studio));
  const finish = (id: string, baked: unknown = { images: [], cuts: [] }) => {
    open.get(id)?.(baked);
    return new Promise((resolve) => setTimeout(resolve));
  };
  return { wings, finish, goOn: vi.fn() };
}

const roomThenCast = (need: Need) => need('painter', { id: 'room' }) && need('painter', { id: 'cast' });

it('waits for what one need tells of, and not at all the second time', async () => {
  const { wings, finish, goOn } = setUp();
  wings.call(roomThenCast, goOn);
  await finish('room');
  expect(goOn).not.toHaveBeenCalled();
  await finish('cast');
  expect(goOn).toHaveBeenCalledOnce();
  wings.call(roomThenCast, goOn);
  expect(goOn).toHaveBeenCalledTimes(2);
});

it('drops a picture that another has followed', async () => {
  const { wings, finish, goOn } = setUp();
  const overtaken = vi.fn();
  wings.call((need) => need('painter', { id: 'room' }), overtaken);
  wings.call((need) => need('painter', { id: 'room' }), goOn);
  await finish('room');
  expect([overtaken.mock.calls.length, goOn.mock.calls.length]).toEqual([0, 1]);
});

it('goes on without what could not be painted', async () => {
  const { wings, finish, goOn } = setUp();
  wings.call(roomThenCast, goOn);
  await finish('room', null);
  expect(goOn).toHaveBeenCalledOnce();
});
