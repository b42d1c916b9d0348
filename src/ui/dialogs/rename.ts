import { html } from 'lit-html';
import { graphemes } from '../../engine/text.ts';
import { NAME_LIMIT } from '../../systems/storage/saves.ts';
import { buttonView } from '../parts/buttons.ts';
import { reportView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';
import { type Reporting, reporterFor } from './report.ts';

type Needs = Reporting & Uses<'saves'>;

async function rename(ui: Needs, key: string, event: SubmitEvent): Promise<void> {
  const { saves, dialogs, report, t } = ui;
  event.preventDefault();
  const name = String(new FormData(event.target as HTMLFormElement).get('name'));
  if (graphemes(name.trim()).length > NAME_LIMIT) {
    report.value = { text: t('saves.nameTooLong', { count: NAME_LIMIT }), failed: true };
    return;
  }
  dialogs.close();
  const tell = reporterFor(ui);
  const stored = await saves.rename(key, name);
  tell({ text: t(stored ? 'saves.renamed' : 'saves.notRenamed'), failed: !stored });
}

export function renameDialog(ui: Needs, key: string): DialogContent {
  const { saves, dialogs, t } = ui;
  const record = saves.on('slot').find((save) => save.key === key)?.record;
  // No maxlength: it counts code units, and would cut an emoji in two.
  return {
    title: t('saves.renameTitle'),
    note: record && saves.sceneOf(record)?.title,
    size: 'small',
    body: html`<form id="rename" @submit=${(event: SubmitEvent) => rename(ui, key, event)}>
      <label for="slot-name">${t('saves.nameLabel')}</label>
      <input id="slot-name" type="text" name="name" class="field" dir="auto" value=${record?.name ?? ''}
        autocomplete="off" enterkeyhint="done" data-home @focus=${({ target }: Event) => (target as HTMLInputElement).select()}>
    </form>`,
    footer: html`${reportView(ui)}${buttonView(t('common.cancel'), () => dialogs.close())}
      <button form="rename" class="button primary">${t('saves.keepName')}</button>`,
  };
}
