import { html, nothing } from 'lit-html';
import type { Uses } from '../ui.ts';

const LAST_CALL = 5;

export function countdownView({ countdown, t }: Uses<'t' | 'countdown'>): unknown {
  if (!countdown.value) return nothing;
  const { seconds, share, waits } = countdown.value;
  const urgent = seconds <= LAST_CALL;
  // Said twice, not every second: at the start, and near the end.
  const spoken = urgent ? t('story.nearlyUp') : t('story.timed');
  return html`<div class="countdown ${urgent ? 'urgent' : ''}" role="timer" aria-label=${t('story.timeLeft')}
      data-note=${waits ? t('story.clockWaits') : nothing}>
      ${urgent ? html`<span class="marker">${t('story.hurry')}</span>` : nothing}
      <div class="meter" style="--share: ${share}"></div><span>${t('story.seconds', { seconds })}</span>
    </div>
    <p class="unseen" role="alert">${spoken}</p>`;
}
