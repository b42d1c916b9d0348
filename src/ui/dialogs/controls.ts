import { html } from 'lit-html';
import { SHORTCUTS } from '../../systems/input/shortcuts.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';

const POINTER_NOTES = ['wheel', 'select', 'browserBack'] as const;

export function controlsDialog({ settings, t }: Uses<'t' | 'settings'>): DialogContent {
  const rows = SHORTCUTS.map(
    ({ does, keys, pad }) =>
      html`<tr><th scope="row">${t(does)}</th><td>${keys.map((key) => html`<kbd>${t('controls.key', { name: key })}</kbd> `)}</td><td>${pad && t('controls.pad', { name: pad })}</td></tr>`,
  );
  return {
    title: t('controls.title'),
    note: settings.value.singleKeys ? t('controls.clickNote') : t('controls.keysOff'),
    body: html`<table class="controls">
      <thead><tr><th scope="col">${t('controls.action')}</th><th scope="col">${t('controls.keys')}</th><th scope="col">${t('controls.gamepad')}</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <h3>${t('controls.pointer')}</h3>
    ${POINTER_NOTES.map((note) => html`<p class="note">${t(`controls.${note}`)}</p>`)}
    <h3>${t('controls.screenReader')}</h3>
    <p class="note">${t('controls.browseMode')}</p>`,
  };
}
