/** Export and import, as a file and as text. */
import { html, type TemplateResult } from 'lit-html';
import {
  decodeFile,
  exportTexts,
  IMPORT_LIMIT,
  IMPORT_REFUSALS,
  type ImportResult,
  importText,
} from '../../systems/storage/transfer.ts';
import { download } from '../page/download.ts';
import { buttonView } from '../parts/buttons.ts';
import { reportView } from '../parts/text.ts';
import type { Report, Ui } from '../ui.ts';
import type { Sheet } from './sheet.ts';

export function exportToFile({ archive, clock, report }: Ui): void {
  const texts = exportTexts(archive);
  const day = new Date(clock.now()).toLocaleDateString('sv');
  for (const [index, text] of texts.entries()) {
    const part = texts.length > 1 ? `-part-${index + 1}` : '';
    download(`starwood-saves-${day}${part}.json`, new Blob([text], { type: 'application/json' }));
  }
  report.value = {
    text: texts.length > 1 ? `Exported as ${texts.length} files. Import each of them.` : 'Exported to your downloads.',
  };
}

function reportOf(result: ImportResult): Report {
  if ('refusal' in result) return { text: `${IMPORT_REFUSALS[result.refusal]} Nothing was changed.`, failed: true };
  const added = result.added === 1 ? '1 save' : `${result.added || 'no new'} saves`;
  return result.stored
    ? { text: `Imported ${added}. Unlocks were merged, and nothing was replaced.` }
    : { text: `Imported ${added} for this visit only: the browser would not store them.`, failed: true };
}

async function importFile(ui: Ui, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  ui.report.value = null;
  try {
    const bytes = file.size > IMPORT_LIMIT ? null : new Uint8Array(await file.arrayBuffer());
    ui.report.value = reportOf(bytes ? await importText(decodeFile(bytes), ui) : { refusal: 'tooLarge' });
  } catch {
    ui.report.value = { text: 'The browser could not read that file. Nothing was changed.', failed: true };
  }
  // Or the same file could not be picked again.
  input.value = '';
}

export function transferView(ui: Ui): TemplateResult {
  return html`${buttonView('Export saves', () => exportToFile(ui))}
    <label class="button file">Import a file<input type="file" @change=${({ target }: Event) => importFile(ui, target as HTMLInputElement)}></label>
    ${buttonView('As text', () => ui.dialogs.open('saveText'), { name: 'Export or import as text' })}`;
}

async function copyOut({ report }: Ui, field: HTMLTextAreaElement, text: string): Promise<void> {
  field.value = text;
  field.select();
  try {
    await navigator.clipboard.writeText(text);
    report.value = { text: 'Copied. Paste it somewhere safe.' };
  } catch {
    // An itch.io frame may not write to the clipboard.
    field.focus({ preventScroll: true });
    report.value = { text: 'The text is selected: copy it, and paste it somewhere safe.' };
  }
}

export function saveTextSheet(ui: Ui): Sheet {
  const field = (): HTMLTextAreaElement => document.getElementById('save-text') as HTMLTextAreaElement;
  const texts = exportTexts(ui.archive);
  const copyButtons = texts.map((text, index) =>
    buttonView(texts.length > 1 ? `Copy part ${index + 1}` : 'Copy my saves', () => copyOut(ui, field(), text), {
      home: index === 0,
    }),
  );
  return {
    title: 'Saves as text',
    body: html`<label for="save-text">Copy your saves out, or paste an export here to import it.</label>
      <textarea id="save-text" class="field" rows="6" spellcheck="false" autocomplete="off"></textarea>`,
    footer: html`${reportView(ui.report.value)}${copyButtons}
      ${buttonView('Import this text', async () => {
        ui.report.value = reportOf(await importText(field().value, ui));
      })}`,
  };
}
