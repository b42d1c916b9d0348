import { html, nothing, type TemplateResult } from 'lit-html';
import { GAME } from '#game/identity';
import { tallyOf } from '../../engine/achievements.ts';
import { type Book, booksInOrder, isBookOpen } from '../../engine/story.ts';
import { leaveFor, loadSave, openBook, startBook, unfinishedSave } from '../../systems/commands.ts';
import { TITLE_PICTURE } from '../../systems/stage-feed.ts';
import { buttonView, soundAndScreenView } from '../parts/buttons.ts';
import { iconView } from '../parts/icon.ts';
import { describePicture } from '../parts/pictures.ts';
import type { Uses } from '../ui.ts';
import './menu.css';

type Needs = Uses<
  | 'story'
  | 't'
  | 'library'
  | 'router'
  | 'settings'
  | 'unlocks'
  | 'saves'
  | 'dialogs'
  | 'notices'
  | 'reader'
  | 'trackPreview'
  | 'isFullscreen'
>;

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

const TALLIES = ['endings', 'scenes', 'frames'] as const;

function entryView({ id, label, note, act, home, locked, fresh }: Entry): TemplateResult {
  return html`<button type="button" class="menu-entry ${fresh ? 'fresh' : ''}" aria-disabled=${act ? nothing : 'true'} ?data-home=${home}
    aria-describedby=${note ? `note-${id}` : nothing} @click=${act}>
    <span class="menu-label">${label}${locked ? iconView('lock') : nothing}</span>
    ${note ? html`<small id="note-${id}" aria-hidden="true">${note}</small>` : nothing}
  </button>`;
}

function bookEntry(ui: Needs, book: Book): Entry {
  const { t } = ui;
  const { id, title: label } = book;
  if (!isBookOpen(book, ui.unlocks.value.endings)) return { id, label, note: book.opensAfter?.hint, locked: true };
  const act = (): void => openBook(ui, id);
  const save = unfinishedSave(ui, id);
  if (save) return { id, label, note: t('menu.yourPlace', { title: ui.saves.sceneOf(save)?.title ?? '' }), act };
  const endings = tallyOf(ui.story, ui.unlocks.value, 'endings', id);
  const fresh = endings.have === 0;
  const note = fresh ? t('menu.fresh') : t('menu.endingsFound', { ...endings });
  return { id, label, note, fresh, act };
}

export function menuView(ui: Needs): TemplateResult {
  const { story, saves, unlocks, dialogs, t } = ui;
  const autosave = saves.resumable();
  const books = booksInOrder(story)
    .slice(1)
    .map((book) => bookEntry(ui, book));
  // After an ending, Continue leads only back to its last line.
  const nextBook = autosave && !unfinishedSave(ui, autosave.run.book) ? books.find(({ fresh }) => fresh) : undefined;
  const entries: Entry[] = [
    {
      id: 'continue',
      label: t('menu.continue'),
      note: autosave && saves.sceneOf(autosave)?.title,
      act: autosave && (() => loadSave(ui, autosave)),
      home: !!autosave && !nextBook,
    },
    { id: 'new', label: t('menu.newStory'), act: () => startBook(ui), home: !autosave },
    { id: 'load', label: t('menu.load'), act: () => dialogs.open('saves') },
  ];
  const unread = books.filter(({ fresh }) => fresh).length;
  const desktop = window[`${GAME.shortId}Desktop`];
  return html`<main class="menu" data-main="menu">
    <div class="host" data-host="menu" role="img" aria-label=${describePicture(ui, TITLE_PICTURE)}></div>
    <div class="menu-column scroller" data-scrolls>
      <hgroup class="logo">
        <h1><span>${t('game.logoFirst') || t('game.name')}</span> <span>${t('game.logoSecond')}</span></h1>
        ${t('game.subtitle') && html`<p class="subtitle">${t('game.subtitle')}</p>`}
      </hgroup>
      <nav aria-label=${t('menu.title')}>
        <div class="menu-entries">${entries.map(entryView)}</div>
        <div class="menu-books" role="group" aria-labelledby="menu-books" ?hidden=${books.length === 0}>
          <p class="eyebrow ${unread > 1 ? 'fresh' : ''}" id="menu-books">${t('menu.books', { count: unread })}</p>
          ${books.map((book) => entryView({ ...book, home: book === nextBook }))}
        </div>
        <div class="menu-more">
          ${buttonView(t('gallery.title'), () => leaveFor(ui, 'gallery'))}
          ${buttonView(t('flowchart.title'), () => leaveFor(ui, 'flowchart'))}
          ${buttonView(t('achievements.title'), () => dialogs.open('achievements'))}
          ${buttonView(t('history.title'), () => dialogs.open('history'))}
          ${buttonView(t('preferences.title'), () => dialogs.open('preferences'))}
          ${buttonView(t('credits.title'), () => dialogs.open('credits'))}
          ${desktop ? [buttonView(t('menu.relaunch'), desktop.restart), buttonView(t('menu.quit'), desktop.quit)] : nothing}
        </div>
      </nav>
      <ul class="menu-tallies" aria-label=${t('menu.found')}>
        ${TALLIES.map((what) => html`<li>${t(`menu.${what}`)} <b>${t('common.tally', { ...tallyOf(story, unlocks.value, what) })}</b></li>`)}
      </ul>
    </div>
    <div class="corner">${soundAndScreenView(ui)}</div>
  </main>`;
}
