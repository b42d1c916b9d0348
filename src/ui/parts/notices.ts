import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Notice } from '../../systems/notices.ts';
import { exportToFile } from '../dialogs/transfer.ts';
import type { Uses } from '../ui.ts';
import { buttonView, iconButtonView } from './buttons.ts';
import { iconView } from './icon.ts';

function noticeView({ icon, heading, text }: Notice): TemplateResult {
  return html`<p class="notice">${iconView(icon)}<span><span class="eyebrow">${heading}</span> ${text}</span></p>`;
}

export function noticesView({ notices, library, t }: Uses<'notices' | 'library' | 't'>): TemplateResult {
  const fetching: Notice = { icon: 'book', heading: t('notices.fetchingHeading'), text: t('notices.fetching') };
  return html`<div class="notices" aria-live="polite">
    ${library.isWaiting.value ? noticeView(fetching) : nothing}
    ${repeat(notices.shown.value, (notice) => notice, noticeView)}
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
