import type { TemplateResult } from 'lit-html';
import { buttonView } from '../parts/buttons.ts';
import type { Uses } from '../ui.ts';
import { type Reporting, reporterFor } from './report.ts';

export type Deleting = Reporting & Uses<'archive'>;

async function deleteSave(ui: Deleting, key: string, name: string): Promise<void> {
  const { archive, t } = ui;
  const tell = reporterFor(ui);
  const isDeleted = await archive.remove(key);
  tell(isDeleted ? { text: t('saves.deleted', { name }) } : { text: t('saves.notDeleted'), failed: true });
}

/** A button that asks, and then deletes the record. */
export function deleteView(ui: Deleting, key: string, name: string): TemplateResult {
  const { t } = ui;
  const question = {
    title: t('saves.deleteQuestion'),
    text: t('saves.deleteWarning', { name }),
    verb: t('saves.delete'),
    onConfirm: (): void => void deleteSave(ui, key, name),
  };
  return buttonView(t('saves.delete'), () => ui.dialogs.ask(question), { name: t('saves.deleteNamed', { name }) });
}
