import type { Clock } from '../systems/clock.ts';

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** With no time given, it resolves in a task of its own. */
export function delay(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => systemClock.after(milliseconds, resolve));
}
