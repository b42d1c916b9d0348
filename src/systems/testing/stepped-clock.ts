/** Lets every promise settle that is not waiting for a clock. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A clock that moves only when told to. */
export function steppedClock() {
  let now = 1_700_000_000_000;
  const timers = new Set();
  return {
    now: () => now,
    after(milliseconds, action) {
      const timer = { at: now + milliseconds, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    step(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.action();
      }
      now = end;
    },
    /** Changes the date without time passing, as a player can in the system's settings. */
    shift(milliseconds) {
      now += milliseconds;
      for (const timer of timers) timer.at += milliseconds;
    },
    pending: () => timers.size,
  };
}
