import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClickGuard } from './click-guard.ts';

const NEXT = { layer: 'story', target: 'next', reads: true };
const PICTURE = { layer: 'story', target: 'story', reads: true };
const control = (target, layer = 'story') => ({ layer, target, reads: false });
const CHOICE = control('choice');

/** Returns a function that presses, and says whether the press counted. */
function hand(pointerType) {
  const guard = new ClickGuard();
  guard.notePress({ pointerType });
  const press = (aim, timeStamp, { detail = 1, x = 0, y = 0 } = {}) =>
    guard.admit({ timeStamp, detail, clientX: x, clientY: y }, aim);
  return Object.assign(press, { guard });
}

describe.each(['mouse', 'touch'])('by %s', (pointer) => {
  it.each([120, 500, 900, 1500])('a press every %i ms reads every line and chooses nothing', (beat) => {
    const press = hand(pointer);
    expect([NEXT, PICTURE, NEXT].map((aim, count) => press(aim, beat * count))).toEqual([true, true, true]);
    const later = Array.from({ length: 200 }, (_, count) => press(CHOICE, beat * (count + 3)));
    expect(later).not.toContain(true);
  });

  it.each([
    ['after a pause', 1500, 0],
    ['at once, somewhere else', 501, 30],
  ])('a choice is taken %s', (_, at, x) => {
    const press = hand(pointer);
    press(NEXT, 0);
    press(NEXT, 500);
    expect(press(CHOICE, at, { x })).toBe(true);
  });

  it('someone who reads each line may take the choice that is where Next was', () => {
    const press = hand(pointer);
    press(NEXT, 0);
    press(NEXT, 4000);
    expect(press(CHOICE, 5000)).toBe(true);
  });

  it('a double click on a choice neither reads on nor chooses again, and reading is not held up for long', () => {
    const press = hand(pointer);
    expect(press(CHOICE, 0)).toBe(true);
    expect(press(control('another'), 100, { detail: 2 })).toBe(false);
    expect(press(NEXT, 200, { detail: 2 })).toBe(false);
    expect(press(NEXT, 460)).toBe(true);
  });

  it('even a slow second press does not reach what a dialog has uncovered', () => {
    const press = hand(pointer);
    press(control('overwrite', 'question'), 0);
    expect(press(control('load', 'saves'), 550)).toBe(false);
    expect(press(control('load', 'saves'), 1300)).toBe(true);
  });

  it('one button may be pressed again and again, unless it decides', () => {
    const press = hand(pointer);
    let slots = 0;
    const save = press.guard.deciding(() => slots++);
    for (const detail of [1, 2, 3]) {
      expect(press(control('button'), 100 * detail, { detail })).toBe(true);
      save();
    }
    expect(slots).toBe(1);
  });

  it('a key or a gamepad is never held back', () => {
    const press = hand(pointer);
    press(NEXT, 0);
    expect(press(CHOICE, 1, { detail: 0 })).toBe(true);
  });

  it('the second half of a double click on the opening screen presses nothing', () => {
    expect(hand(pointer)(control('new story', 'menu'), 0, { detail: 2 })).toBe(false);
  });
});

it('a thumb that wanders and keeps poor time still chooses nothing', () => {
  const off = fc.integer({ min: -8, max: 8 });
  const taps = fc.array(fc.record({ x: off, y: off, late: fc.integer({ min: 300, max: 900 }) }), { minLength: 4 });
  const choosesNothing = (taps) => {
    const press = hand('touch');
    let now = 0;
    return taps.every(({ late, ...spot }, count) => {
      now += late;
      return press(count < 2 ? NEXT : CHOICE, now, spot) === count < 2;
    });
  };
  fc.assert(fc.property(taps, choosesNothing), { seed: 4 });
});

it('a thumb that has covered the whole of Next is allowed as much', () => {
  const press = hand('touch');
  for (const [count, x] of [-20, 20, -15].entries()) press(NEXT, 500 * count, { x });
  expect(press(CHOICE, 1500, { x: 25 })).toBe(false);
});

it('a mouse that goes away and comes back is aimed', () => {
  const press = hand('mouse');
  press(NEXT, 0);
  press.guard.noteMouse({ clientX: 200, clientY: 0 });
  expect(press(CHOICE, 300)).toBe(true);
});

describe.each(['mouse', 'touch'])('when a question takes the place of Next by itself, by %s', (pointer) => {
  function waitingOnNext() {
    const press = hand(pointer);
    press.guard.noteMouse({ clientX: 0, clientY: 0 });
    press.guard.noteNextReplaced(NEXT, { left: -40, right: 40, top: -20, bottom: 20 }, 5000);
    return press;
  }

  it('a press on its way to Next chooses nothing, nor does the one after it', () => {
    const press = waitingOnNext();
    expect([5100, 5700, 7000].map((at) => press(CHOICE, at))).toEqual([false, false, true]);
  });

  it('a press elsewhere, or once it could be seen, counts', () => {
    expect([waitingOnNext()(CHOICE, 5100, { y: -90 }), waitingOnNext()(CHOICE, 5600)]).toEqual([true, true]);
  });
});
