/** A book on the menu: its picture, what kind of game it is, its length and its endings found. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { tallyOf } from '../../engine/achievements.ts';
import { WIDE } from '../../engine/direction/types.ts';
import { type Book, isBookOpen } from '../../engine/story.ts';
import { openBook, type Starting, unfinishedSave } from '../../systems/commands.ts';
import { iconView } from '../parts/icon.ts';
import { painted } from '../parts/thumbnail-cache.ts';
import type { Uses } from '../ui.ts';
import './book-card.css';

const PICTURE_SIZE = { width: 216, height: 180 };

type Needs = Starting & Uses<'thumbnails' | 'isMenuAtRest'>;

export function bookPictureView({ thumbnails }: Uses<'thumbnails'>, { card }: Book, isWanted = true): TemplateResult {
  const picture = card && isWanted && { setting: card.picture, cast: [], shot: WIDE, scenery: [] };
  return html`<span class="book-picture" aria-hidden="true">
    ${iconView('book')}${picture ? html`<canvas ${painted(thumbnails, { picture, size: PICTURE_SIZE })}></canvas>` : nothing}
  </span>`;
}

/** It is open, and has never been begun or finished. */
export function isFresh(ui: Uses<'story' | 'unlocks' | 'saves'>, book: Book): boolean {
  const found = ui.unlocks.value;
  return (
    isBookOpen(book, found) && !unfinishedSave(ui, book.id) && tallyOf(ui.story, found, 'endings', book.id).have === 0
  );
}

function lengthOf({ t }: Uses<'t'>, minutes: number): string {
  return minutes < 90 ? t('menu.minutes', { minutes }) : t('menu.hours', { hours: Math.round(minutes / 30) / 2 });
}

function statusOf(ui: Needs, book: Book): string | undefined {
  const { t } = ui;
  if (!isBookOpen(book, ui.unlocks.value)) return book.opensAfter?.hint;
  const save = unfinishedSave(ui, book.id);
  if (save) return t('menu.yourPlace', { title: ui.saves.sceneOf(save)?.title ?? '' });
  return book.opensAfter && isFresh(ui, book) ? t('menu.fresh') : undefined;
}

/** Its name is the title alone. A locked book is described only by what opens it. */
export function bookCardView(ui: Needs, book: Book, isHome: boolean): TemplateResult {
  const { id, title, card, opensAfter } = book;
  const isOpen = isBookOpen(book, ui.unlocks.value);
  const status = statusOf(ui, book);
  const endings = ui.t('menu.endingsFound', { ...tallyOf(ui.story, ui.unlocks.value, 'endings', id) });
  const described = [status && `note-${id}`, isOpen && card && `kind-${id}`, isOpen && `facts-${id}`];
  return html`<button type="button" class="book-card ${opensAfter && isFresh(ui, book) ? 'fresh' : ''}" data-book=${id}
    aria-disabled=${isOpen ? nothing : 'true'} ?data-home=${isHome} aria-describedby=${described.filter(Boolean).join(' ')}
    @click=${() => isOpen && openBook(ui, id)}>
    ${bookPictureView(ui, book, ui.isMenuAtRest.value)}
    <span class="book-words">
      <span class="book-title">${title}${isOpen ? nothing : iconView('lock')}</span>
      ${card ? html`<small class="book-kind" id="kind-${id}" aria-hidden="true">${card.kind}</small>` : nothing}
      <small class="book-facts" id="facts-${id}" aria-hidden="true">${card ? `${lengthOf(ui, card.minutes)} · ` : ''}${endings}</small>
      ${status ? html`<small class="book-status" id="note-${id}" aria-hidden="true">${status}</small>` : nothing}
    </span>
  </button>`;
}
