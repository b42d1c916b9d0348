import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { pageOf } from '../../engine/run.ts';
import { bookOf } from '../../engine/story.ts';
import { loadSave } from '../../systems/commands.ts';
import { pictureOn } from '../../systems/pictures.ts';
import type { Unreadable } from '../../systems/storage/records.ts';
import { QUICK_SLOT, type Save } from '../../systems/storage/saves.ts';
import { buttonView } from '../parts/buttons.ts';
import { thumbnailView } from '../parts/pictures.ts';
import { reportView, runFactsView, timeView } from '../parts/text.ts';
import type { Ui } from '../ui.ts';
import type { Sheet } from './sheet.ts';
import { transferView } from './transfer.ts';

const FAULTS: Record<Unreadable | 'gone', [string, string]> = {
  damaged: ['Damaged record', 'It cannot be read. It is kept until you delete it, and does no harm to the others.'],
  newer: ['From a newer version', 'A later version of the game made this record, and will open it.'],
  gone: ['From another edition', 'None of its scenes is in this edition of the story.'],
};

async function saveTo({ reader, saves, report, cues }: Ui, key?: string): Promise<void> {
  const place = reader.place.value;
  if (!place) return;
  const stored = await saves.saveSlot(place.run, key);
  if (stored) cues.emit('save');
  report.value = stored
    ? { text: `Saved: ${place.scene.title}.` }
    : { text: 'The browser would not store this save. Export it to keep it.', failed: true };
}

async function deleteSave({ archive, report }: Ui, key: string, name: string): Promise<void> {
  report.value = (await archive.remove(key))
    ? { text: `Deleted: ${name}.` }
    : { text: 'The browser would not delete this save, so it may be back on your next visit.', failed: true };
}

function deleteView(ui: Ui, key: string, name: string): TemplateResult {
  const onConfirm = (): void => void deleteSave(ui, key, name);
  const question = { title: 'Delete this save?', text: `“${name}” will be gone for good.`, verb: 'Delete', onConfirm };
  return buttonView('Delete', () => ui.dialogs.ask(question), { name: `Delete ${name}` });
}

function faultView(ui: Ui, key: string, fault: keyof typeof FAULTS): TemplateResult {
  const [name, text] = FAULTS[fault];
  return html`<li class="entry faulty" data-save=${key}>
    <div><h3>${name}</h3><p>${text}</p><p class="aside">${key}</p></div>${deleteView(ui, key, name)}
  </li>`;
}

function saveView(ui: Ui, { key, record }: Save): TemplateResult {
  const run = ui.saves.open(record)?.run;
  if (!run) return faultView(ui, key, 'gone');
  const page = pageOf(ui.story, run);
  const { title } = page.scene;
  const isAuto = key.startsWith('auto/');
  const kind = isAuto ? 'Autosave' : key === QUICK_SLOT ? 'Quick save' : 'Save';
  const onConfirm = (): void => void saveTo(ui, key);
  const question = {
    title: 'Overwrite this save?',
    text: `“${title}” will give way to where you are now.`,
    verb: 'Overwrite',
    onConfirm,
  };
  return html`<li class="entry save" data-save=${key}>
    ${thumbnailView(ui, pictureOn(ui.story, page))}
    <div>
      <p class="eyebrow">${kind} · ${bookOf(ui.story, run.book).title}</p>
      <h3>${title}</h3>
      ${runFactsView(ui.story, run.book, page.state)}
      <p class="aside">${timeView(record.savedAt)}</p>
    </div>
    <div class="row">
      ${buttonView('Load', () => loadSave(ui, record), { name: `Load ${kind.toLowerCase()}: ${title}` })}
      ${!isAuto && ui.reader.place.value ? buttonView('Overwrite', () => ui.dialogs.ask(question), { name: `Overwrite ${title}` }) : nothing}
      ${isAuto ? nothing : deleteView(ui, key, title)}
    </div>
  </li>`;
}

export function savesSheet(ui: Ui): Sheet {
  const { saves, archive, reader, report } = ui;
  const all = [...saves.on('auto'), ...saves.on('slot')];
  const faults = [...archive.unreadable].map(([key, fault]) => faultView(ui, key, fault));
  const rows = repeat(
    all,
    ({ key }) => key,
    (save) => saveView(ui, save),
  );
  return {
    title: 'Save and load',
    size: 'tall',
    tools:
      reader.place.value && buttonView('Save in a new slot', () => saveTo(ui), { look: 'button primary', home: true }),
    body:
      all.length + faults.length > 0
        ? html`<ul class="entries">${faults}${rows}</ul>`
        : html`<p class="empty aside">No saves yet. The game keeps your place by itself once you begin.</p>`,
    footer: html`${reportView(report.value)}${transferView(ui)}`,
  };
}
