import { Alarm, type Clock } from '../clock.ts';
import type { Settings } from '../storage/settings.ts';
import { follow, Store } from '../store.ts';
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
  resting: Store<boolean>,
  clock: Clock,
): Store<TimeLeft | null> {
  const left = new Store<TimeLeft | null>(null);
  const alarm = new Alarm(clock);
  let timed: Place | null = null;
  let share = 1;

  const update = (): void => {
    const place = reader.place.value;
    const { timeLimit, timeoutChoiceId } = place?.scene ?? {};
    const { timedChoices } = settings.value;
    alarm.clear();
    if (place !== timed) [timed, share] = [place, 1];
    if (!timeLimit || !timeoutChoiceId || timedChoices === 'off' || reader.waiting.value !== 'choice') {
      left.set(null);
      return;
    }
    const limit = timeLimit * 1000 * (timedChoices === 'long' ? LONG_FACTOR : 1);
    left.set({ seconds: Math.ceil(Math.round(share * limit) / 1000), share });
    if (resting.value) return;
    alarm.set(TICK, () => {
      share -= TICK / limit;
      if (share * limit < 1) reader.move({ type: 'choose', choice: timeoutChoiceId });
      else update();
    });
  };
  follow([reader.place, reader.waiting, settings, resting], update);
  return left;
}
