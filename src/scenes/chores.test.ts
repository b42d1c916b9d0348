import { expect, onTestFinished, test, vi } from 'vitest';
import { Chores } from './chores.ts';

function newChores() {
  const [chores, done] = [new Chores(), []];
  onTestFinished(() => chores.destroy());
  const lasting = (name, steps) => () => done.push(name) && done.filter((it) => it === name).length < steps;
  return { chores, done, lasting };
}

test('chores wait for a task of their own, take turns, and are not doubled by being asked for again', async () => {
  const { chores, done, lasting } = newChores();
  const long = lasting('long', 3);
  for (const chore of [long, lasting('short', 1), long]) chores.add(chore);
  await Promise.resolve();
  expect(done).toEqual([]);
  await vi.waitFor(() => expect(done).toEqual(['long', 'short', 'long', 'long']));
});

test('nothing is done once they are destroyed', async () => {
  const [gone, witness] = [newChores(), newChores()];
  gone.chores.add(gone.lasting('before', 1));
  gone.chores.destroy();
  gone.chores.add(gone.lasting('after', 1));
  witness.chores.add(witness.lasting('step', 5));
  await vi.waitFor(() => expect(witness.done).toHaveLength(5));
  expect(gone.done).toEqual([]);
});
