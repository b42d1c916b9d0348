import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { systemClock } from '../platform/clock.ts';
import { FrameLoop } from './frame-loop.ts';

const FRAME = 16;

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

function setUp() {
  const scene = { isBusy: false, ticks: [] };
  const nextFrame = (callback) => setTimeout(() => callback(Date.now()), FRAME - (Date.now() % FRAME));
  const loop = new FrameLoop({ nextFrame, draw: (tick) => scene.ticks.push(tick) && scene.isBusy }, systemClock);
  /** The frames drawn during so many of the screen's. */
  const run = (frames) => {
    scene.ticks = [];
    vi.advanceTimersByTime(frames * FRAME);
    return scene.ticks;
  };
  loop.redraw();
  return { loop, scene, run };
}

it('draws every second frame of ambient motion, every third in a held shot, and every frame of a transition', () => {
  const { scene, run } = setUp();
  expect(run(60)).toHaveLength(30);
  run(300);
  expect(run(60)).toHaveLength(20);
  scene.isBusy = true;
  run(3);
  expect(run(60)).toHaveLength(60);
});

it('eases to rest, sleeps, and wakes where it stopped', () => {
  const { loop, run } = setUp();
  run(10);
  loop.setMode('resting');
  const easing = run(120);
  const steps = easing.slice(1).map(({ seconds }, index) => seconds - easing[index].seconds);
  expect(steps).toEqual(steps.toSorted((a, b) => b - a));
  expect(easing.map(({ isAtRest }) => isAtRest).indexOf(true)).toBe(easing.length - 1);
  expect(vi.getTimerCount()).toBe(0);
  run(6000);
  loop.setMode('alive');
  const woken = run(60);
  expect(woken).toHaveLength(30);
  expect(woken[0].seconds).toBe(easing.at(-1).seconds);
});

it('plays a transition to its end while resting, and then sleeps again', () => {
  const { loop, scene, run } = setUp();
  loop.setMode('resting');
  run(120);
  scene.isBusy = true;
  loop.redraw();
  expect(run(60)).toHaveLength(60);
  scene.isBusy = false;
  expect(run(120).at(-1).isAtRest).toBe(true);
  expect(run(60)).toEqual([]);
});

it('draws only when asked while still, and never while hidden', () => {
  const { loop, run } = setUp();
  loop.setMode('still');
  expect(run(60)).toMatchObject([{ isStill: true, isAtRest: true }]);
  loop.setMode('hidden');
  loop.redraw();
  expect(run(60)).toEqual([]);
});
