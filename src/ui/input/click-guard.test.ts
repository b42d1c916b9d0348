import { describe, expect, it } from 'vitest';
import { ClickGuard } from './click-guard.ts';

function click(timeStamp, detail = 1, clientX = 100) {
  return { timeStamp, detail, clientX, clientY: 100 };
}

function guardFor(pointerType) {
  const guard = new ClickGuard();
  guard.notePress({ pointerType });
  return guard;
}

describe('a mouse', () => {
  it('reads on with every click of a quick run', () => {
    const guard = guardFor('mouse');
    expect([1, 2, 3].map((count) => guard.mayRead(click(100 * count, count)))).toEqual([true, true, true]);
  });

  it('chooses nothing with the rest of a run that began by reading', () => {
    const guard = guardFor('mouse');
    guard.mayRead(click(0));
    expect([2, 3].map((count) => guard.mayDecide(click(200 * count, count)))).toEqual([false, false]);
    expect(guard.mayDecide(click(2000))).toBe(true);
  });

  it('makes one step with a double click on a choice', () => {
    const guard = guardFor('mouse');
    expect(guard.mayDecide(click(0))).toBe(true);
    expect(guard.mayRead(click(150, 2))).toBe(false);
    expect(guard.mayDecide(click(150, 2))).toBe(false);
  });

  it('reads nothing with the second half of a double click on some other button', () => {
    const guard = guardFor('mouse');
    expect(guard.mayRead(click(150, 2))).toBe(false);
    guard.mayRead(click(1000));
    expect(guard.mayRead(click(9000, 2))).toBe(false);
  });
});

describe('a touch screen that does not count taps', () => {
  it('chooses nothing however long the tapping goes on', () => {
    const guard = guardFor('touch');
    expect([0, 200].map((at) => guard.mayRead(click(at)))).toEqual([true, true]);
    expect([400, 600, 800].map((at) => guard.mayDecide(click(at)))).toEqual([false, false, false]);
  });

  it('makes one step with a double tap on a choice', () => {
    const guard = guardFor('touch');
    expect(guard.mayDecide(click(0))).toBe(true);
    expect(guard.mayRead(click(200))).toBe(false);
    expect(guard.mayDecide(click(200))).toBe(false);
  });

  it.each([
    ['after a pause', click(400)],
    ['somewhere else', click(100, 1, 140)],
  ])('chooses %s', (_, tap) => {
    const guard = guardFor('touch');
    guard.mayRead(click(0));
    expect(guard.mayDecide(tap)).toBe(true);
  });
});

it('never holds back a key or a gamepad', () => {
  const guard = guardFor('touch');
  const steps = [];
  for (const wrap of ['reading', 'deciding', 'deciding', 'reading']) guard[wrap](() => steps.push(wrap))(click(0, 0));
  expect(steps).toHaveLength(4);
});
