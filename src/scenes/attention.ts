import { type ReadonlySignal, signal } from '@preact/signals-core';
import { Alarm, type Clock } from '../systems/clock.ts';
import type { StageFeed } from '../systems/stage-feed.ts';

const IDLE_AFTER = 60_000;

/** False once the window has lost the focus, or nothing has happened for a minute. */
export function watchAttention(feed: StageFeed, clock: Clock): ReadonlySignal<boolean> {
  const isWatched = signal(true);
  const idle = new Alarm(clock);
  const leave = (): void => {
    isWatched.value = false;
  };
  const wake = (): void => {
    isWatched.value = true;
    idle.set(IDLE_AFTER, leave);
  };
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel'])
    addEventListener(type, wake, { capture: true, passive: true });
  addEventListener('focus', wake);
  addEventListener('blur', leave);
  // A gamepad and Auto turn pages with no event.
  feed.picture.subscribe(() => document.hasFocus() && wake());
  wake();
  return isWatched;
}
