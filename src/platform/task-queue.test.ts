import { expect, onTestFinished, test, vi } from 'vitest';
import { TaskQueue } from './task-queue.ts';

function newQueue() {
  const [queue, done] = [new TaskQueue(), []];
  onTestFinished(() => queue.destroy());
  const lasting = (name, steps, priority) => ({
    priority,
    step: () => done.push(name) && done.filter((it) => it === name).length < steps,
  });
  return { queue, done, lasting };
}

test('tasks wait for a turn of the event loop, take turns, and are not doubled by being added again', async () => {
  const { queue, done, lasting } = newQueue();
  const long = lasting('long', 3);
  for (const task of [long, lasting('short', 1), long]) queue.add(task);
  await Promise.resolve();
  expect(done).toEqual([]);
  await vi.waitFor(() => expect(done).toEqual(['long', 'short', 'long', 'long']));
});

test('less urgent tasks come after, one by one, and none waits behind a download', async () => {
  const { queue, done, lasting } = newQueue();
  queue.add({ step: () => new Promise(() => undefined) });
  for (const task of [lasting('a', 2, 'later'), lasting('b', 2, 'later'), lasting('c', 1, 'soon'), lasting('d', 1)])
    queue.add(task);
  await vi.waitFor(() => expect(done.join('')).toBe('dcaabb'));
});

test('nothing is done once it is destroyed', async () => {
  const [gone, witness] = [newQueue(), newQueue()];
  gone.queue.add(gone.lasting('before', 1));
  gone.queue.destroy();
  gone.queue.add(gone.lasting('after', 1));
  witness.queue.add(witness.lasting('step', 5));
  await vi.waitFor(() => expect(witness.done).toHaveLength(5));
  expect(gone.done).toEqual([]);
});
