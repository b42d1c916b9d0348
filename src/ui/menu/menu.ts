import { html, nothing, type TemplateResult } from 'lit-html';
import { GAME } from '#game/identity';
import { tallyOf } from '../../engine/achievements.ts';
import { booksInOrder } from '../../engine/story.ts';
import { leaveFor, loadSave, startBook, unfinishedSave } from '../../systems/commands.ts';
import { TITLE_PICTURE } from '../../systems/stage-feed.ts';
import { buttonView, soundAndScreenView } from '../parts/buttons.ts';
import { describePicture } from '../parts/pictures.ts';
import type { Uses } from '../ui.ts';
import { bookCardView, isFresh } from './book-card.ts';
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
  | 'thumbnails'
  | 'isMenuAtRest'
>;

interface MenuItem {
  id: string;
  label: string;
  note?: string;
  /** Left out while it is unavailable. */
  act?: () => void;
}

const TALLIES = ['endings', 'scenes', 'frames'] as const;

function entryView({ id, label, note, act }: MenuItem, isLeading: boolean, isHome: boolean): TemplateResult {
  return html`<button type="button" class="menu-entry ${isLeading ? 'leading' : ''}" aria-disabled=${act ? nothing : 'true'} ?data-home=${isHome}
    aria-describedby=${note ? `note-${id}` : nothing} @click=${act}>
    <span class="menu-label">${label}</span>
    ${note ? html`<small id="note-${id}" aria-hidden="true">${note}</small>` : nothing}
  </button>`;
}

export function menuView(ui: Needs): TemplateResult {
  const { story, saves, unlocks, dialogs, t } = ui;
  const autosave = saves.resumable();
  const books = booksInOrder(story);
  // After an ending, Continue leads only back to its last line.
  const isOver = autosave && !unfinishedSave(ui, autosave.run.book);
  const nextBook = isOver ? books.slice(1).find((book) => isFresh(ui, book)) : undefined;
  const resume: MenuItem = {
    id: 'continue',
    label: t('menu.continue'),
    note: autosave && saves.sceneOf(autosave)?.title,
    act: autosave && (() => loadSave(ui, autosave)),
  };
  const begin: MenuItem = { id: 'new', label: t('menu.newStory'), act: () => startBook(ui) };
  const load: MenuItem = { id: 'load', label: t('menu.load'), act: () => dialogs.open('saves') };
  const entries = autosave ? [resume, begin, load] : [begin, resume, load];
  const desktop = window[`${GAME.shortId}Desktop`];
  return html`<main class="menu" data-main="menu">
    <div class="host" data-host="menu" role="img" aria-label=${describePicture(ui, TITLE_PICTURE)}></div>
    <div class="menu-column scroller" data-scrolls>
      <hgroup class="logo">
        <h1><span>${t('game.logoFirst') || t('game.name')}</span> <span>${t('game.logoSecond')}</span></h1>
        ${t('game.subtitle') && html`<p class="subtitle">${t('game.subtitle')}</p>`}
      </hgroup>
      <nav aria-label=${t('menu.title')}>
        <div class="menu-entries">${entries.map((entry, index) => entryView(entry, index === 0, index === 0 && !nextBook))}</div>
        <div class="menu-books" role="group" aria-label=${t('flowchart.books')} ?hidden=${books.length < 2}>
          ${books.length > 1 ? books.map((book) => bookCardView(ui, book, book === nextBook)) : nothing}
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
