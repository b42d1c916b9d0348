import { html } from 'lit-html';
import { NAME_LIMIT } from '../../systems/storage/saves.ts';
import { buttonView } from '../parts/buttons.ts';
import type { Uses } from '../ui.ts';
import type { Sheet } from './sheet.ts';

type Needs = Uses<'t' | 'saves' | 'dialogs' | 'report'>;

async function rename({ saves, dialogs, report, t }: Needs, key: string, event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const name = String(new FormData(event.target as HTMLFormElement).get('name'));
  dialogs.close();
  const stored = await saves.rename(key, name);
  report.value = { text: t(stored ? 'saves.renamed' : 'saves.notRenamed'), failed: !stored };
}

export function renameSheet(ui: Needs, key: string): Sheet {
  const { saves, dialogs, t } = ui;
  const record = saves.on('slot').find((save) => save.key === key)?.record;
  return {
    title: t('saves.renameTitle'),
    note: record && saves.sceneOf(record)?.title,
    size: 'small',
    body: html`<form id="rename" @submit=${(event: SubmitEvent) => rename(ui, key, event)}>
      <label for="slot-name">${t('saves.nameLabel')}</label>
      <input id="slot-name" type="text" name="name" class="field" dir="auto" value=${record?.name ?? ''} maxlength=${NAME_LIMIT}
        autocomplete="off" enterkeyhint="done" data-home @focus=${({ target }: Event) => (target as HTMLInputElement).select()}>
    </form>`,
    footer: html`${buttonView(t('common.cancel'), () => dialogs.close())}
      <button form="rename" class="button primary">${t('saves.keepName')}</button>`,
  };
}
