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
import type { Uses } from '../ui.ts';
import type { Sheet } from './sheet.ts';
import { transferView } from './transfer.ts';

type Needs = Uses<
  | 'story'
  | 'clock'
  | 't'
  | 'library'
  | 'router'
  | 'archive'
  | 'settings'
  | 'unlocks'
  | 'saves'
  | 'dialogs'
  | 'notices'
  | 'reader'
  | 'cues'
  | 'thumbnails'
  | 'report'
>;

async function saveTo({ reader, saves, report, cues, t }: Needs, key?: string): Promise<void> {
  const place = reader.place.value;
  if (!place) return;
  const stored = await saves.saveSlot(place.run, key);
  if (stored) cues.emit('save');
  report.value = stored
    ? { text: t('saves.saved', { title: place.scene.title }) }
    : { text: t('saves.notStored'), failed: true };
}

async function deleteSave(
  { archive, report, t }: Uses<'t' | 'archive' | 'report'>,
  key: string,
  name: string,
): Promise<void> {
  report.value = (await archive.remove(key))
    ? { text: t('saves.deleted', { name }) }
    : { text: t('saves.notDeleted'), failed: true };
}

function deleteView(ui: Needs, key: string, name: string): TemplateResult {
  const { t } = ui;
  const onConfirm = (): void => void deleteSave(ui, key, name);
  const question = {
    title: t('saves.deleteQuestion'),
    text: t('saves.deleteWarning', { name }),
    verb: t('saves.delete'),
    onConfirm,
  };
  return buttonView(t('saves.delete'), () => ui.dialogs.ask(question), { name: t('saves.deleteNamed', { name }) });
}

function faultView(ui: Needs, key: string, fault: Unreadable | 'gone'): TemplateResult {
  const { t } = ui;
  const [name, text] = [t(`saves.${fault}`), t(`saves.${fault}Note`)];
  return html`<li class="entry faulty" data-save=${key}>
    <div><h3>${name}</h3><p>${text}</p><p class="aside">${key}</p></div>${deleteView(ui, key, name)}
  </li>`;
}

function saveView(ui: Needs, { key, record }: Save): TemplateResult {
  const { t } = ui;
  const scene = ui.saves.sceneOf(record);
  if (!scene) return faultView(ui, key, 'gone');
  const { title, book } = scene;
  // The picture and the counters follow once the book has come.
  const run = ui.saves.open(record)?.run;
  const page = run && pageOf(ui.story, run);
  const isAuto = key.startsWith('auto/');
  const kind = isAuto ? 'auto' : key === QUICK_SLOT ? 'quick' : 'slot';
  const onConfirm = (): void => void saveTo(ui, key);
  const question = {
    title: t('saves.overwriteQuestion'),
    text: t('saves.overwriteWarning', { title }),
    verb: t('saves.overwrite'),
    onConfirm,
  };
  return html`<li class="entry save" data-save=${key}>
    ${page ? thumbnailView(ui, pictureOn(ui.story, page)) : html`<span class="thumbnail"></span>`}
    <div>
      <p class="eyebrow">${t(`saves.${kind}`)} · ${bookOf(ui.story, book).title}</p>
      <h3>${title}</h3>
      ${page ? runFactsView(ui, book, page.state) : html`<p class="aside">${t('notices.fetching')}</p>`}
      <p class="aside">${timeView(t, record.savedAt)}</p>
    </div>
    <div class="row">
      ${buttonView(t('saves.load'), () => loadSave(ui, record), { name: t('saves.loadNamed', { kind, title }) })}
      ${!isAuto && ui.reader.place.value ? buttonView(t('saves.overwrite'), () => ui.dialogs.ask(question), { name: t('saves.overwriteNamed', { title }) }) : nothing}
      ${isAuto ? nothing : deleteView(ui, key, title)}
    </div>
  </li>`;
}

export function savesSheet(ui: Needs): Sheet {
  const { saves, archive, reader, t } = ui;
  const all = [...saves.on('auto'), ...saves.on('slot')];
  const faults = [...archive.unreadable].map(([key, fault]) => faultView(ui, key, fault));
  const rows = repeat(
    all,
    ({ key }) => key,
    (save) => saveView(ui, save),
  );
  return {
    title: t('saves.title'),
    size: 'tall',
    tools:
      reader.place.value && buttonView(t('saves.newSlot'), () => saveTo(ui), { look: 'button primary', home: true }),
    body:
      all.length + faults.length > 0
        ? html`<ul class="entries">${faults}${rows}</ul>`
        : html`<p class="empty aside">${t('saves.empty')}</p>`,
    footer: html`${reportView(ui)}${transferView(ui)}`,
  };
}
