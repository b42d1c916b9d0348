import { html, nothing, type TemplateResult } from 'lit-html';
import { type Collection, tallyOf } from '../../engine/achievements.ts';
import { type Book, booksInOrder, isBookOpen, sceneOf } from '../../engine/story.ts';
import { leaveFor, loadSave, startBook, unfinishedSave } from '../../systems/commands.ts';
import { TITLE_PICTURE } from '../../systems/stage-feed.ts';
import type { RunRecord } from '../../systems/storage/records.ts';
import { buttonView, soundAndScreenView } from '../parts/buttons.ts';
import { iconView } from '../parts/icon.ts';
import { describePicture } from '../parts/pictures.ts';
import { tallyText } from '../parts/text.ts';
import type { Ui } from '../ui.ts';
import './menu.css';

interface Entry {
  id: string;
  label: string;
  note?: string;
  /** Left out while it is unavailable. */
  act?: () => void;
  home?: boolean;
  locked?: boolean;
  /** A book that is open and has not been begun. */
  fresh?: boolean;
}

const TALLIES: [Collection, string][] = [
  ['endings', 'Endings'],
  ['scenes', 'Scenes'],
  ['frames', 'Frames'],
];

function entryView({ id, label, note, act, home, locked }: Entry): TemplateResult {
  return html`<button type="button" class="menu-entry" aria-disabled=${act ? nothing : 'true'} ?data-home=${home}
    aria-describedby=${note ? `note-${id}` : nothing} @click=${act}>
    <span class="menu-label">${label}${locked ? iconView('lock') : nothing}</span>
    ${note ? html`<small id="note-${id}" aria-hidden="true">${note}</small>` : nothing}
  </button>`;
}

function placeOf({ story, saves }: Ui, record: RunRecord | undefined): string | undefined {
  const run = record && saves.open(record)?.run;
  return run && sceneOf(story, run.entry.scene).title;
}

function bookEntry(ui: Ui, book: Book): Entry {
  const { id, title: label } = book;
  if (!isBookOpen(book, ui.unlocks.value.endings)) return { id, label, note: book.opensAfter?.hint, locked: true };
  const save = unfinishedSave(ui, id);
  if (save) return { id, label, note: `Your place: ${placeOf(ui, save)}`, act: () => loadSave(ui, save) };
  const endings = tallyOf(ui.story, ui.unlocks.value, 'endings', id);
  const fresh = endings.have === 0;
  const note = fresh ? 'Open, and waiting for you.' : `${tallyText(endings)} endings found`;
  return { id, label, note, fresh, act: () => startBook(ui, id) };
}

export function menuView(ui: Ui): TemplateResult {
  const { story, saves, unlocks, dialogs } = ui;
  const autosave = saves.resumable();
  const books = booksInOrder(story)
    .slice(1)
    .map((book) => bookEntry(ui, book));
  // After an ending, Continue leads only back to its last line.
  const nextBook = autosave && !unfinishedSave(ui, autosave.run.book) ? books.find(({ fresh }) => fresh) : undefined;
  const entries: Entry[] = [
    {
      id: 'continue',
      label: 'Continue',
      note: placeOf(ui, autosave),
      act: autosave && (() => loadSave(ui, autosave)),
      home: !!autosave && !nextBook,
    },
    { id: 'new', label: 'New story', act: () => startBook(ui), home: !autosave },
    { id: 'load', label: 'Load', act: () => dialogs.open('saves') },
    ...books.map((book) => ({ ...book, home: book === nextBook })),
  ];
  const desktop = window.starwoodDesktop;
  return html`<main class="menu">
    <div class="host" data-host="menu" role="img" aria-label=${describePicture(ui, TITLE_PICTURE)}></div>
    <div class="menu-column scroller">
      <hgroup class="logo">
        <h1><span>Starwood</span> <span>Academy</span></h1>
        <p class="subtitle">The Octavio Chronicles</p>
      </hgroup>
      <nav aria-label="Main menu">
        <div class="menu-entries">${entries.map(entryView)}</div>
        <div class="menu-more">
          ${buttonView('Gallery', () => leaveFor(ui, 'gallery'))}
          ${buttonView('Flowchart', () => leaveFor(ui, 'flowchart'))}
          ${buttonView('Achievements', () => dialogs.open('achievements'))}
          ${buttonView('Run history', () => dialogs.open('history'))}
          ${buttonView('Preferences', () => dialogs.open('preferences'))}
          ${buttonView('Credits', () => dialogs.open('credits'))}
          ${desktop ? [buttonView('Relaunch', desktop.restart), buttonView('Quit', desktop.quit)] : nothing}
        </div>
      </nav>
      <ul class="menu-tallies" aria-label="Found so far">
        ${TALLIES.map(([what, label]) => html`<li>${label} <b>${tallyText(tallyOf(story, unlocks.value, what))}</b></li>`)}
      </ul>
    </div>
    <div class="corner">${soundAndScreenView(ui)}</div>
  </main>`;
}
