import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { exportToFile } from '../dialogs/transfer.ts';
import type { Uses } from '../ui.ts';
import { buttonView, iconButtonView } from './buttons.ts';
import { iconView } from './icon.ts';

export function noticesView({ notices }: Uses<'notices'>): TemplateResult {
  return html`<div class="notices" aria-live="polite">
    ${repeat(
      notices.shown.value,
      (notice) => notice,
      ({ icon, heading, text }) =>
        html`<p class="notice">${iconView(icon)}<span><span class="eyebrow">${heading}</span> ${text}</span></p>`,
    )}
  </div>`;
}

/** Safari accepts a frame's writes and may discard them on quitting, so no test of storage can tell. */
function isFrameOnSafari(): boolean {
  const agent = navigator.userAgent;
  return window.top !== window && agent.includes('AppleWebKit') && !/Chrome\/|Android/.test(agent);
}

export function storageWarningView(ui: Uses<'clock' | 't' | 'archive' | 'report' | 'warningDismissed'>): unknown {
  const { t } = ui;
  const warning = !ui.archive.canSave.value ? t('notices.cannotSave') : isFrameOnSafari() && t('notices.safari');
  if (!warning || ui.warningDismissed.value) return nothing;
  return html`<aside class="warning" aria-label=${t('notices.saving')}>
    <p role="alert">${warning}</p>
    ${buttonView(t('notices.exportCopy'), () => exportToFile(ui))}
    ${iconButtonView('close', t('notices.dismiss'), () => {
      ui.warningDismissed.value = true;
    })}
  </aside>`;
}
