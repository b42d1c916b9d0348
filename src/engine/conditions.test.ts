import { expect, test } from 'vitest';
import { holds } from './conditions.ts';

const state = {
  scene: 'hall',
  from: 'gate',
  via: 'knock',
  counters: { nerve: 2 },
  variables: {},
  known: ['ada', 'secret'],
  flags: ['lit'],
  items: ['lamp'],
  evidence: ['note'],
  visited: ['gate'],
  memory: { seenEndings: ['won', 'lost'], lastEndings: ['lost'] },
};

test.each([
  [{ via: ['climb', 'knock'] }, { via: ['climb'] }],
  [{ from: ['cellar', 'gate'] }, { from: ['hall'] }],
  [{ lastEnding: ['won', 'lost'] }, { lastEnding: ['won'] }],
  [{ knows: ['ada', 'secret'] }, { knows: ['ada', 'rumor'] }],
  [{ flag: ['lit'] }, { flag: ['lamp'] }],
  [{ item: ['lamp'] }, { item: ['note'] }],
  [{ evidence: ['note'] }, { evidence: ['lit'] }],
  [{ visited: ['gate'] }, { visited: ['hall'] }],
  [{ seenEnding: ['won', 'lost'] }, { seenEnding: ['won', 'drawn'] }],
  [{ counters: { nerve: { atLeast: 2 } } }, { counters: { nerve: { atLeast: 3 } } }],
  [{ counters: { nerve: { atMost: 2 } } }, { counters: { nerve: { atMost: 1 } } }],
  [{ counters: { unset: { atMost: 0 } } }, { counters: { unset: { atLeast: 1 } } }],
  [{ not: { flag: ['dark'] } }, { not: { flag: ['lit'] } }],
  [{ any: [{ flag: ['dark'] }, { flag: ['lit'] }] }, { any: [{ flag: ['dark'] }] }],
  [{ all: [{ item: ['lamp'] }, { flag: ['lit'] }] }, { all: [{ flag: ['dark'] }, { flag: ['lit'] }] }],
  [undefined, { flag: ['lit'], via: ['climb'] }],
])('%j holds and %j does not', (met, unmet) => {
  expect([holds(met, state), holds(unmet, state)]).toEqual([true, false]);
});
