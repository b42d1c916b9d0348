import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { exportToFile } from '../dialogs/transfer.ts';
import type { Ui } from '../ui.ts';
import { buttonView, iconButtonView } from './buttons.ts';
import { iconView } from './icon.ts';

export function noticesView({ notices }: Ui): TemplateResult {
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

export function storageWarningView(ui: Ui): unknown {
  const warning = !ui.archive.canSave.value
    ? 'The game cannot save in this browser just now. You can play on, and export your progress.'
    : isFrameOnSafari() && 'Safari may not keep saves made on this page. Export your progress before you leave.';
  if (!warning || ui.warningDismissed.value) return nothing;
  return html`<aside class="warning" aria-label="Saving">
    <p role="alert">${warning}</p>
    ${buttonView('Export a copy', () => exportToFile(ui))}
    ${iconButtonView('close', 'Dismiss', () => {
      ui.warningDismissed.value = true;
    })}
  </aside>`;
}
