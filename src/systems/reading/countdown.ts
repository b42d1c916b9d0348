import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { Alarm, type Clock } from '../clock.ts';
import type { Settings } from '../storage/settings.ts';
import type { Place, Reader } from './reader.ts';

const LONG_FACTOR = 3;
const TICK = 100;

export interface TimeLeft {
  seconds: number;
  share: number;
}

/** The clock of a timed choice. It runs only while the choices can be seen. */
export function startCountdown(
  reader: Reader,
  settings: Settings,
  resting: ReadonlySignal<boolean>,
  clock: Clock,
): ReadonlySignal<TimeLeft | null> {
  const left = signal<TimeLeft | null>(null);
  const alarm = new Alarm(clock);
  let timed: Place | null = null;
  let share = 1;
  let running: { since: number; limit: number } | null = null;

  const update = (): void => {
    const place = reader.place.value;
    const { seconds: timeLimit, way: timeoutChoiceId } = place?.question?.timeout ?? {};
    const { timedChoices } = settings.value;
    alarm.clear();
    // Part of a tick counts too. A stall, or a jump of the clock, costs the player no more than one.
    if (running) share -= Math.min(TICK, Math.max(0, clock.now() - running.since)) / running.limit;
    running = null;
    if (place !== timed) [timed, share] = [place, 1];
    if (!timeLimit || !timeoutChoiceId || timedChoices === 'off' || reader.waiting.value !== 'choice') {
      left.value = null;
      return;
    }
    const limit = timeLimit * 1000 * (timedChoices === 'long' ? LONG_FACTOR : 1);
    const remaining = Math.max(0, Math.round(share * limit));
    if (!resting.value) {
      running = { since: clock.now(), limit };
      const timeOut = (): void => void reader.move({ type: 'choose', choice: timeoutChoiceId });
      alarm.set(Math.min(TICK, remaining), remaining > TICK ? update : timeOut);
    }
    left.value = { seconds: Math.ceil(remaining / 1000), share: remaining / limit };
  };
  effect(update);
  return left;
}
