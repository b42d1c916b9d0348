import { expect, test } from 'vitest';
import { choice, ending, fork, scene } from '../testing/small-story.ts';
import { sceneSchema } from './scene.ts';

test('a condition is written loosely and reaches the engine in one form', () => {
  const written = { flag: 'lit', nerve: { atLeast: 2 }, not: { via: ['a', 'b'], luck: { atMost: 0 } } };
  expect(sceneSchema.parse(ending({ lines: [{ if: written }] })).lines[0].if).toEqual({
    flag: ['lit'],
    counters: { nerve: { atLeast: 2 } },
    not: { via: ['a', 'b'], counters: { luck: { atMost: 0 } } },
  });
});

test.each([
  ['no end', scene({})],
  ['two ends', ending({ nextScene: 'hall' })],
  ['no lines', ending({ lines: [] })],
  ['a blank line', ending({ lines: ['  '] })],
  ['a field of its own', ending({ mood: 'dark' })],
  ['a cast of six', ending({ cast: [...'abcdef'] })],
  ['a time limit with no timeout choice', { ...fork(choice('go', 'hall')), timeLimit: 5 }],
  ['a closed choice that does not say why', fork(choice('go', 'hall', { needs: { flag: 'lit' } }))],
  ['half a point', fork(choice('go', 'hall', { effects: { nerve: 0.5 } }))],
  ['a condition written as code', ending({ lines: [{ if: 'nerve > 2' }] })],
  ['a counter test with no bound', ending({ lines: [{ if: { nerve: {} } }] })],
])('a scene with %s is refused', (_, written) => {
  expect(sceneSchema.safeParse(written).success).toBe(false);
});
