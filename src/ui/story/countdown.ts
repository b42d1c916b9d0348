import { html, nothing } from 'lit-html';
import type { Ui } from '../ui.ts';

const LAST_CALL = 5;

export function countdownView({ countdown }: Ui): unknown {
  if (!countdown.value) return nothing;
  const { seconds, share } = countdown.value;
  const urgent = seconds <= LAST_CALL;
  // Said twice, not every second: at the start, and near the end.
  const spoken = urgent ? 'Time is nearly up.' : 'This choice is timed.';
  return html`<div class="countdown ${urgent ? 'urgent' : ''}" role="timer" aria-label="Time left to choose">
      ${urgent ? html`<span class="marker">Hurry</span>` : nothing}
      <div class="meter" style="--share: ${share}"></div><span>${seconds} s</span>
    </div>
    <p class="unseen" role="alert">${spoken}</p>`;
}
