import { html, nothing } from 'lit-html';
import type { Question } from '../../systems/dialogs.ts';
import { buttonView } from '../parts/buttons.ts';
import { reportView } from '../parts/text.ts';
import type { Ui } from '../ui.ts';
import type { Sheet } from './sheet.ts';
import { exportToFile } from './transfer.ts';

export function confirmSheet(ui: Ui, { title, text, verb, onConfirm, offersExport }: Question): Sheet {
  const confirm = ui.clicks.deciding(() => {
    ui.dialogs.close();
    onConfirm();
  });
  return {
    title,
    size: 'small',
    body: html`<p>${text}</p>`,
    footer: html`${reportView(ui.report.value)}
      ${buttonView('Cancel', () => ui.dialogs.close(), { home: true })}
      ${offersExport ? buttonView('Export saves first', () => exportToFile(ui)) : nothing}
      <button type="button" class="button primary" @click=${confirm}>${verb}</button>`,
  };
}
