import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { Alarm } from '../clock.ts';
import type { PacingParts } from './pacing.ts';
import { newBeats, type Place } from './reader.ts';

const LONG_FACTOR = 3;
const TICK = 100;
/** Milliseconds: some 170 words a minute, which is unhurried. */
const READING_PER_CHARACTER = 65;

export interface TimeLeft {
  seconds: number;
  share: number;
  /** The player is still reading, or listening. */
  waits?: true;
}

/** How long the text takes to read that came at once, with the question. A save opens on the whole of it. */
function readingTime(place: Place): number {
  const beats = place.cause === 'load' ? place.beats : newBeats(place);
  return READING_PER_CHARACTER * beats.reduce((sum, { line }) => sum + line.text.length, 0);
}

/** The clock of a timed choice. It runs only while the choices can be seen, and the text has been read or heard. */
export function startCountdown({
  reader,
  settings,
  clock,
  resting,
  speaking,
}: Omit<PacingParts, 'unlocks'>): ReadonlySignal<TimeLeft | null> {
  const left = signal<TimeLeft | null>(null);
  const alarm = new Alarm(clock);
  let timed: Place | null = null;
  let share = 1;
  let reading = 0;
  let running: { since: number; spend: (time: number) => void } | null = null;

  const update = (): void => {
    const place = reader.place.value;
    const { seconds: timeLimit, way: timeoutChoiceId } = place?.question?.timeout ?? {};
    const { timedChoices, textSpeed } = settings.value;
    alarm.clear();
    // Part of a tick counts too. A stall, or a jump of the clock, costs the player no more than one.
    running?.spend(Math.min(TICK, Math.max(0, clock.now() - running.since)));
    running = null;
    if (place !== timed && !place?.isReworded)
      [timed, share, reading] = [place, 1, place && textSpeed === 'scene' ? readingTime(place) : 0];
    if (!timeLimit || !timeoutChoiceId || timedChoices === 'off' || reader.waiting.value !== place?.question?.waiting) {
      left.value = null;
      return;
    }
    const limit = timeLimit * 1000 * (timedChoices === 'long' ? LONG_FACTOR : 1);
    const remaining = Math.max(0, Math.round(share * limit));
    const waits = reading > 0 || speaking.value;
    if (!resting.value && reading > 0) {
      running = { since: clock.now(), spend: (time) => (reading -= time) };
      alarm.set(Math.min(TICK, reading), update);
    } else if (!resting.value && !waits) {
      running = { since: clock.now(), spend: (time) => (share -= time / limit) };
      const timeOut = (): void => void reader.move({ type: 'choose', choice: timeoutChoiceId });
      alarm.set(Math.min(TICK, remaining), remaining > TICK ? update : timeOut);
    }
    left.value = { seconds: Math.ceil(remaining / 1000), share: remaining / limit, ...(waits && { waits }) };
  };
  effect(update);
  return left;
}
