import { expect, test } from 'vitest';
import { Notices } from './notices.ts';
import { steppedClock } from './testing/stepped-clock.ts';

test('two show at once, the rest wait, a repeat is dropped, and a longer one stays longer', () => {
  const clock = steppedClock();
  const notices = new Notices(clock);
  notices.post({ heading: 'long', text: 'x'.repeat(50) });
  for (const heading of ['a', 'b', 'a', 'b']) notices.post({ heading });
  const shown = [0, 3000, 2000, 1000].map((milliseconds) => {
    clock.step(milliseconds);
    return notices.shown.value.map(({ heading }) => heading);
  });
  expect(shown).toEqual([['long', 'a'], ['long', 'b'], ['b'], []]);
});

test('with room for one, an offer to undo keeps no other waiting', () => {
  const notices = Object.assign(new Notices(steppedClock()), { room: 1 });
  notices.post({ heading: 'undo', action: { label: 'Undo', act() {} } });
  for (const heading of ['a', 'b']) notices.post({ heading });
  expect(notices.shown.value.map(({ heading }) => heading)).toEqual(['undo', 'a']);
});
