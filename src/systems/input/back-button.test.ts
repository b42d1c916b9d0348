import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dialogs } from '../dialogs.ts';
import { Router } from '../router.ts';
import { followBackButton } from './back-button.ts';

/** A tab at the main menu, `at` entries in. Like a browser, it moves only once the running code is done. */
function tab(at = 0) {
  const [router, dialogs] = [new Router(), new Dialogs()];
  const moves = [];
  let moved = null;
  let moving = false;
  router.go('menu');
  const close = () => {
    if (dialogs.top) return dialogs.close();
    if (router.screen.value !== 'flowchart') return router.go('menu');
    router.go('story');
    dialogs.open('pause');
  };
  const gameHistory = {
    depth: () => at,
    push: () => {
      // Chromium would pass over every entry of the game's from then on.
      expect(moving).toBe(false);
      at++;
    },
    go: (entries) => moves.push(-entries),
    onMove: (listener) => {
      moved = listener;
    },
  };
  followBackButton({ router, dialogs }, gameHistory, close);
  const back = (entries = 1) => {
    for (moves.push(entries); moves.length > 0; ) {
      at -= moves.shift();
      moving = true;
      if (at >= 0) moved();
      moving = false;
    }
  };
  const shown = () => (at < 0 ? 'gone' : (dialogs.top?.name ?? router.screen.value));
  return { router, dialogs, close, back, shown };
}

test('Back closes one layer at a time, then leaves', () => {
  const { router, dialogs, back, shown } = tab();
  router.go('story');
  dialogs.open('pause');
  dialogs.open('saves');
  for (const next of ['pause', 'story', 'menu', 'gone']) {
    back();
    expect(shown()).toBe(next);
  }
});

test('Back from the flowchart to the pause menu adds no entry, and each later Back still does one thing', () => {
  const { router, dialogs, back, shown } = tab();
  router.go('story');
  dialogs.open('pause');
  dialogs.closeAll();
  router.go('flowchart');
  for (const next of ['pause', 'story', 'menu', 'gone']) {
    back();
    expect(shown()).toBe(next);
  }
});

test('after a reload deep in the game, one Back leaves', () => {
  const { back, shown } = tab(3);
  back();
  expect(shown()).toBe('gone');
});

test('Forward opens nothing, and costs no Back', () => {
  const { dialogs, back, shown } = tab();
  dialogs.open('credits');
  back();
  back(-1);
  expect(shown()).toBe('menu');
  back();
  expect(shown()).toBe('gone');
});

test('whatever was opened and closed before, every Back does one thing', () => {
  const acts = fc.array(fc.constantFrom('pause', 'log', 'saves', 'story', 'close', 'back'), { maxLength: 30 });
  const check = (acts) => {
    const { router, dialogs, close, back, shown } = tab();
    const layers = () => dialogs.stack.value.length + Number(router.screen.value !== 'menu');
    for (const act of acts) {
      if (act === 'story') router.go(act);
      else if (act === 'close') close();
      else if (act !== 'back') dialogs.open(act);
      else if (layers() > 0) back();
    }
    for (let left = layers(); left > 0; left--) {
      back();
      expect([layers(), shown() === 'gone']).toEqual([left - 1, false]);
    }
    back();
    expect(shown()).toBe('gone');
  };
  fc.assert(fc.property(acts, check), { seed: 5 });
});
