import { html, nothing } from 'lit-html';
import type { Confirmation } from '../../systems/dialogs.ts';
import { buttonView } from '../parts/buttons.ts';
import { reportView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';
import { type Exporting, exportButtonView } from './transfer.ts';

type Needs = Exporting & Uses<'dialogs'>;

export function confirmDialog(ui: Needs, { title, text, verb, onConfirm, offersExport }: Confirmation): DialogContent {
  const { t } = ui;
  const confirm = (): void => {
    ui.dialogs.close();
    onConfirm();
  };
  return {
    title,
    size: 'small',
    body: html`<p>${text}</p>`,
    footer: html`${reportView(ui)}
      ${buttonView(t('common.cancel'), () => ui.dialogs.close(), { home: true })}
      ${offersExport ? exportButtonView(ui, t('transfer.exportFirst')) : nothing}
      <button type="button" class="button primary" @click=${confirm}>${verb}</button>`,
  };
}
