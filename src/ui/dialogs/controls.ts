import { html } from 'lit-html';
import { SHORTCUTS } from '../../systems/input/shortcuts.ts';
import type { Ui } from '../ui.ts';
import type { Sheet } from './sheet.ts';

export function controlsSheet({ settings }: Ui): Sheet {
  const rows = SHORTCUTS.map(
    ({ does, keys, pad }) =>
      html`<tr><th scope="row">${does}</th><td>${keys.map((key) => html`<kbd>${key}</kbd> `)}</td><td>${pad}</td></tr>`,
  );
  return {
    title: 'Controls',
    note: settings.value.singleKeys
      ? 'A click or tap on the text or picture reads on too.'
      : 'Letter and number keys are turned off in Preferences.',
    body: html`<table class="controls">
      <thead><tr><th scope="col">Action</th><th scope="col">Keys</th><th scope="col">Gamepad</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`,
  };
}
