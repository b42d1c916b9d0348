/** Export and import, as a file and as text. */

import { html, type TemplateResult } from 'lit-html';
import type { Translate } from '../../systems/language.ts';
import {
  decodeFile,
  exportTexts,
  IMPORT_LIMIT,
  type ImportResult,
  importText,
} from '../../systems/storage/transfer.ts';
import { download } from '../page/download.ts';
import { buttonView } from '../parts/buttons.ts';
import { reportView } from '../parts/text.ts';
import type { Report, Uses } from '../ui.ts';
import type { Sheet } from './sheet.ts';

type Needs = Uses<'clock' | 't' | 'archive' | 'settings' | 'unlocks' | 'saves' | 'dialogs' | 'report'>;

export function exportToFile({ archive, clock, report, t }: Uses<'clock' | 't' | 'archive' | 'report'>): void {
  const texts = exportTexts(archive);
  const day = new Date(clock.now()).toLocaleDateString('sv');
  for (const [index, text] of texts.entries()) {
    const part = texts.length > 1 ? `-part-${index + 1}` : '';
    download(`starwood-saves-${day}${part}.json`, new Blob([text], { type: 'application/json' }));
  }
  report.value = { text: t('transfer.exported', { count: texts.length }) };
}

function reportOf(t: Translate, result: ImportResult): Report {
  if ('refusal' in result)
    return { text: t('transfer.refused', { reason: t(`transfer.${result.refusal}`) }), failed: true };
  return result.stored
    ? { text: t('transfer.imported', { count: result.added }) }
    : { text: t('transfer.importedUnstored', { count: result.added }), failed: true };
}

async function importFile(ui: Needs, input: HTMLInputElement): Promise<void> {
  const { t } = ui;
  const file = input.files?.[0];
  if (!file) return;
  ui.report.value = null;
  try {
    const bytes = file.size > IMPORT_LIMIT ? null : new Uint8Array(await file.arrayBuffer());
    ui.report.value = reportOf(t, bytes ? await importText(decodeFile(bytes), ui) : { refusal: 'tooLarge' });
  } catch {
    ui.report.value = { text: t('transfer.unreadable'), failed: true };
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

async function copyOut({ report, t }: Uses<'t' | 'report'>, field: HTMLTextAreaElement, text: string): Promise<void> {
  field.value = text;
  field.select();
  try {
    await navigator.clipboard.writeText(text);
    report.value = { text: t('transfer.copied') };
  } catch {
    // An itch.io frame may not write to the clipboard.
    field.focus({ preventScroll: true });
    report.value = { text: t('transfer.selected') };
  }
}

export function saveTextSheet(ui: Uses<'t' | 'archive' | 'settings' | 'unlocks' | 'saves' | 'report'>): Sheet {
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
      ${buttonView(t('transfer.importText'), async () => {
        ui.report.value = reportOf(t, await importText(field().value, ui));
      })}`,
  };
}
