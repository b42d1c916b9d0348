/** Export and import, as a file and as text. */

import { html, type TemplateResult } from 'lit-html';
import { decodeFile, FILE_LIMIT } from '../../systems/storage/export-text.ts';
import { exportTexts, type ImportResult, importText } from '../../systems/storage/transfer.ts';
import { download } from '../page/download.ts';
import { buttonView } from '../parts/buttons.ts';
import { reportView } from '../parts/text.ts';
import type { Report, Uses } from '../ui.ts';
import type { Sheet } from './sheet.ts';

type Importing = Uses<'t' | 'archive' | 'settings' | 'unlocks' | 'saves' | 'report'>;
type Needs = Importing & Uses<'clock' | 'dialogs'>;

function exportReport({ archive, t }: Uses<'t' | 'archive'>, done: string): Report {
  return archive.isComplete.value ? { text: done } : { text: t('transfer.incomplete', { done }), failed: true };
}

export function saveExport(ui: Uses<'clock' | 't' | 'archive'>): Report {
  const texts = exportTexts(ui.archive);
  const day = new Date(ui.clock.now()).toLocaleDateString('sv');
  for (const [index, text] of texts.entries()) {
    const part = texts.length > 1 ? `-part-${index + 1}` : '';
    download(`starwood-saves-${day}${part}.json`, new Blob([text], { type: 'application/json' }));
  }
  return exportReport(ui, ui.t('transfer.exported', { count: texts.length }));
}

export function exportToFile(ui: Uses<'clock' | 't' | 'archive' | 'report'>): void {
  ui.report.value = saveExport(ui);
}

function reportOf({ saves, t }: Uses<'t' | 'saves'>, result: ImportResult): Report {
  if ('refusal' in result)
    return { text: t('transfer.refused', { reason: t(`transfer.${result.refusal}`) }), failed: true };
  const done = t(result.stored ? 'transfer.imported' : 'transfer.importedUnstored', { count: result.added });
  const titles = result.movedAutosaves.flatMap((record) => saves.sceneOf(record)?.title ?? []);
  const moved = { done, count: titles.length, titles: t.list(titles) };
  return { text: titles.length > 0 ? t('transfer.movedAutosaves', moved) : done, failed: !result.stored };
}

/** Progress is told by tenths, since each report redraws the page. */
async function importWithProgress(ui: Importing, text: string): Promise<void> {
  const { report, t } = ui;
  if (report.value?.progress !== undefined) return;
  const tell = (share: number): void => {
    const progress = Math.floor(10 * share) / 10;
    if (report.value?.progress === progress) return;
    report.value = { text: t('transfer.importing', { share: t.number(progress, { style: 'percent' }) }), progress };
  };
  tell(0);
  report.value = reportOf(ui, await importText(text, ui, tell));
}

async function importFile(ui: Needs, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    const bytes = file.size > FILE_LIMIT ? null : new Uint8Array(await file.arrayBuffer());
    const decoded = bytes ? decodeFile(bytes) : ({ refusal: 'tooLarge' } as const);
    if ('text' in decoded) await importWithProgress(ui, decoded.text);
    else ui.report.value = reportOf(ui, decoded);
  } catch {
    ui.report.value = { text: ui.t('transfer.unreadable'), failed: true };
  }
  // Or the same file could not be picked again.
  input.value = '';
}

export function transferView(ui: Needs): TemplateResult {
  const { t } = ui;
  return html`${buttonView(t('transfer.export'), () => exportToFile(ui))}
    <label class="button file">${t('transfer.importFile')}<input type="file" @change=${({ target }: Event) => importFile(ui, target as HTMLInputElement)}></label>
    ${buttonView(t('transfer.asText'), () => ui.dialogs.open('saveText'), { name: t('transfer.asTextNamed') })}`;
}

async function copyOut(ui: Importing, field: HTMLTextAreaElement, text: string): Promise<void> {
  const { report, t } = ui;
  field.value = text;
  field.select();
  try {
    await navigator.clipboard.writeText(text);
    report.value = exportReport(ui, t('transfer.copied'));
  } catch {
    // An itch.io frame may not write to the clipboard.
    field.focus({ preventScroll: true });
    report.value = exportReport(ui, t('transfer.selected'));
  }
}

export function saveTextSheet(ui: Importing): Sheet {
  const { t } = ui;
  const field = (): HTMLTextAreaElement => document.getElementById('save-text') as HTMLTextAreaElement;
  const texts = exportTexts(ui.archive);
  const copyButtons = texts.map((text, index) =>
    buttonView(t('transfer.copy', { parts: texts.length, part: index + 1 }), () => copyOut(ui, field(), text), {
      home: index === 0,
    }),
  );
  return {
    title: t('transfer.textTitle'),
    body: html`<label for="save-text">${t('transfer.textLabel')}</label>
      <textarea id="save-text" class="field" rows="6" spellcheck="false" autocomplete="off"></textarea>`,
    footer: html`${reportView(ui)}${copyButtons}
      ${buttonView(t('transfer.importText'), () => importWithProgress(ui, field().value))}`,
  };
}
