import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { pageOf } from '../../engine/run.ts';
import { bookOf } from '../../engine/story.ts';
import { loadSave } from '../../systems/commands.ts';
import { firstWordsOn } from '../../systems/first-words.ts';
import { pictureOn } from '../../systems/pictures.ts';
import type { Save, Unreadable } from '../../systems/storage/records.ts';
import { QUICK_SLOT } from '../../systems/storage/saves.ts';
import { buttonView } from '../parts/buttons.ts';
import { thumbnailView } from '../parts/pictures.ts';
import { reportView, runFactsView, timeView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';
import { deleteView } from './delete-save.ts';
import { rowsSoFar } from './long-list.ts';
import { reporterFor } from './report.ts';
import { transferView } from './transfer.ts';
import './saves.css';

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
  | 'interfaceSounds'
  | 'clicks'
  | 'thumbnails'
  | 'report'
  | 'said'
  | 'isImporting'
>;

async function saveTo(ui: Needs, key?: string): Promise<void> {
  const { reader, saves, interfaceSounds, t } = ui;
  const place = reader.place.value;
  if (!place) return;
  const tell = reporterFor(ui);
  const stored = await saves.saveSlot(place.run, key);
  if (stored) interfaceSounds.emit('save');
  tell(
    stored ? { text: t('saves.saved', { title: place.scene.title }) } : { text: t('saves.notStored'), failed: true },
  );
}

function faultView(ui: Needs, key: string, fault: Unreadable | 'gone'): TemplateResult {
  const { t } = ui;
  const [name, text] = [t(`saves.${fault}`), t(`saves.${fault}Note`)];
  return html`<li class="entry faulty" data-save=${key}>
    <div><h3>${name}</h3><p>${text}</p><p class="note">${key}</p></div>${deleteView(ui, key, name)}
  </li>`;
}

function saveView(ui: Needs, { key, record }: Save): TemplateResult {
  const { t } = ui;
  const scene = ui.saves.sceneOf(record);
  if (!scene) return faultView(ui, key, 'gone');
  const { book } = scene;
  const title = record.name ?? scene.title;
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
    ${page ? thumbnailView(ui, pictureOn(ui.story, page), { plate: {} }) : html`<span class="thumbnail"></span>`}
    <div>
      <p class="eyebrow">${t(`saves.${kind}`)} · ${bookOf(ui.story, book).title}</p>
      <h3><bdi>${title}</bdi></h3>
      ${record.name ? html`<p>${scene.title}</p>` : nothing}
      ${page ? html`<p class="first-words">${firstWordsOn(page)}</p>` : nothing}
      ${page ? runFactsView(ui, book, page.state) : html`<p class="note">${t('notices.fetching')}</p>`}
      <p class="note">${timeView(t, record.savedAt)}</p>
    </div>
    <div class="row">
      ${buttonView(t('saves.load'), () => loadSave(ui, record), { name: t('saves.loadNamed', { kind, title }) })}
      ${!isAuto && ui.reader.place.value ? buttonView(t('saves.overwrite'), () => ui.dialogs.ask(question), { name: t('saves.overwriteNamed', { title }) }) : nothing}
      ${isAuto ? nothing : buttonView(t('saves.rename'), () => ui.dialogs.open({ name: 'rename', key }), { name: t('saves.renameNamed', { title }) })}
      ${isAuto ? nothing : deleteView(ui, key, title)}
    </div>
  </li>`;
}

export function savesDialog(ui: Needs): DialogContent {
  const { saves, archive, reader, t } = ui;
  const all = [...saves.on('auto'), ...saves.on('slot')];
  const faults = [...archive.unreadable].map(([key, fault]) => faultView(ui, key, fault));
  const rows = repeat(
    rowsSoFar(ui, 'saves', all),
    ({ key }) => key,
    // There is no limit on slots, so a redraw passes over the rows that have not changed.
    (save) => guard([save.record, saves.open(save.record), !reader.place.value, t.locale], () => saveView(ui, save)),
  );
  return {
    title: t('saves.title'),
    size: 'tall',
    note: archive.isComplete.value ? undefined : t('saves.incomplete'),
    tools:
      reader.place.value &&
      html`<button type="button" class="button primary" data-home @click=${ui.clicks.deciding(() => void saveTo(ui))}>${t('saves.newSlot')}</button>`,
    body:
      all.length + faults.length > 0
        ? html`<ul class="entries">${faults}${rows}</ul>`
        : html`<p class="empty note">${t('saves.empty')}</p>`,
    footer: html`${reportView(ui)}${transferView(ui)}<div class="unseen" aria-live="polite">${ui.said.value}</div>`,
  };
}
