import { Alarm } from '../../systems/clock.ts';
import type { Uses } from '../ui.ts';
import { focusedControl } from './focus.ts';
import { hasSelection } from './pointer.ts';

/** Milliseconds in which Ctrl may still turn out to be the start of a shortcut. */
const CHORD = 450;

/** Ctrl, held by itself, skips until it is let go. */
export function holdControlToSkip({ clock, pacing, resting }: Uses<'clock' | 'pacing' | 'resting'>): void {
  const alarm = new Alarm(clock);
  const letGo = (): void => {
    alarm.clear();
    pacing.releaseSkip();
  };
  const hold = (): void => {
    // With text selected or a field focused, it is about to copy or paste.
    if (!resting.value && !hasSelection() && !focusedControl()?.matches('input')) pacing.holdSkip();
  };
  addEventListener('keydown', ({ key, repeat, altKey, shiftKey, metaKey }) => {
    if (key !== 'Control' || altKey || shiftKey || metaKey) letGo();
    else if (!repeat) alarm.set(CHORD, hold);
  });
  addEventListener('keyup', ({ key }) => key === 'Control' && letGo());
  for (const type of ['blur', 'pointerdown', 'wheel']) addEventListener(type, letGo);
}
