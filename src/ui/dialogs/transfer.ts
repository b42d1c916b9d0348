/** Export and import, as a file and as text. */

import { html, type TemplateResult } from 'lit-html';
import { GAME } from '#game/identity';
import { decodeFile, FILE_LIMIT } from '../../systems/storage/export-text.ts';
import { exportTexts, importText } from '../../systems/storage/transfer.ts';
import { download } from '../page/download.ts';
import { buttonView } from '../parts/buttons.ts';
import { reportView } from '../parts/text.ts';
import type { Report, Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';
import { importReport } from './import-report.ts';
import { type Reporting, reporterFor } from './report.ts';

type Importing = Reporting & Uses<'story' | 'archive' | 'settings' | 'unlocks' | 'saves' | 'isImporting'>;
type Needs = Importing & Uses<'clock' | 'clicks'>;

function exportReport({ archive, t }: Uses<'t' | 'archive'>, done: string): Report {
  return archive.isComplete.value ? { text: done } : { text: t('transfer.incomplete', { done }), failed: true };
}

function saveExport(ui: Uses<'clock' | 't' | 'archive'>): Report {
  const texts = exportTexts(ui.archive);
  const day = new Date(ui.clock.now()).toLocaleDateString('sv');
  for (const [index, text] of texts.entries()) {
    const part = texts.length > 1 ? `-part-${index + 1}` : '';
    download(`${GAME.shortId}-saves-${day}${part}.json`, new Blob([text], { type: 'application/json' }));
  }
  return exportReport(ui, ui.t('transfer.exported', { count: texts.length }));
}

export type Exporting = Uses<'clock' | 't' | 'archive' | 'clicks' | 'report'>;

/** A double click gives one file. The result goes to `tell`, or else is reported in the dialog. */
export function exportButtonView(ui: Exporting, label: string, tell?: (result: Report) => void): TemplateResult {
  const exportOnce = ui.clicks.deciding(() => {
    if (tell) tell(saveExport(ui));
    else ui.report.value = saveExport(ui);
  });
  return buttonView(label, exportOnce);
}

/** Progress is told by tenths, since each report redraws the page. */
async function importWithProgress(ui: Importing, text: string, tell = reporterFor(ui)): Promise<void> {
  const { report, isImporting, t } = ui;
  if (isImporting.value) return;
  const onProgress = (share: number): void => {
    const progress = Math.floor(10 * share) / 10;
    if (report.value?.progress === progress) return;
    tell({ text: t('transfer.importing', { share: t.number(progress, { style: 'percent' }) }), progress });
  };
  isImporting.value = true;
  onProgress(0);
  try {
    tell(importReport(ui, await importText(text, ui, onProgress)));
  } finally {
    isImporting.value = false;
  }
}

async function importFile(ui: Needs, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  const tell = reporterFor(ui);
  try {
    const bytes = file.size > FILE_LIMIT ? null : new Uint8Array(await file.arrayBuffer());
    const decoded = bytes ? decodeFile(bytes) : ({ refusal: 'tooLarge' } as const);
    if ('text' in decoded) await importWithProgress(ui, decoded.text, tell);
    else tell(importReport(ui, decoded));
  } catch {
    tell({ text: ui.t('transfer.unreadable'), failed: true });
  }
  // Or the same file could not be picked again.
  input.value = '';
}

export function transferView(ui: Needs): TemplateResult {
  const { t } = ui;
  return html`${exportButtonView(ui, t('transfer.export'))}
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

export function saveTextDialog(ui: Importing): DialogContent {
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
