import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { until } from 'lit-html/directives/until.js';
import { tallyOf } from '../../engine/achievements.ts';
import { type GalleryFrame, isRecovered } from '../../engine/gallery.ts';
import { type Book, booksInOrder, outlineOf } from '../../engine/story.ts';
import { delay, systemClock } from '../../platform/clock.ts';
import { focusOn } from '../input/focus.ts';
import { buttonView } from '../parts/buttons.ts';
import { iconView } from '../parts/icon.ts';
import { thumbnailView } from '../parts/pictures.ts';
import { screenBarView } from '../parts/screen-bar.ts';
import type { Uses } from '../ui.ts';
import { framesInOrder, openFrame, pictureIn, plateOf, titleOf } from './viewer.ts';
import './gallery.css';

type Needs = Uses<
  | 'story'
  | 't'
  | 'library'
  | 'router'
  | 'stage'
  | 'unlocks'
  | 'saves'
  | 'dialogs'
  | 'reader'
  | 'trackPreview'
  | 'thumbnails'
>;

/** Working out a picture means reading its scene through. So each waits until it is seen, and has a task of its own. */
function pictureView(ui: Needs, frame: GalleryFrame): unknown {
  let show = (): void => undefined;
  const picture = new Promise<void>((resolve) => {
    show = resolve;
  }).then(() => thumbnailView(ui, pictureIn(ui, frame), { monochrome: true, plate: plateOf(ui.story, frame) }));
  const watcher = new IntersectionObserver(
    (entries) => entries.some((it) => it.isIntersecting) && systemClock.after(0, show),
  );
  const watch = (blank?: Element): void => (blank ? watcher.observe(blank) : watcher.disconnect());
  return until(picture, html`<span class="thumbnail" ${ref(watch)}></span>`);
}

function turnToWall({ id }: Book): void {
  const wall = document.querySelector<HTMLElement>(`[data-wall="${CSS.escape(id)}"]`);
  const scroller = wall?.parentElement;
  if (!wall || !scroller) return;
  scroller.scrollTop += wall.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  focusOn(wall.querySelector('button'));
}

function frameView(ui: Needs, frame: GalleryFrame, isFirst: boolean): TemplateResult {
  const { story, unlocks, t } = ui;
  const isOpen = isRecovered(story, frame, unlocks.value);
  const isEnding = plateOf(story, frame) !== undefined;
  const picture = isOpen ? pictureView(ui, frame) : html`<span class="thumbnail sealed">${iconView('lock')}</span>`;
  return html`<li>
    <button type="button" class="frame ${isEnding ? 'ending' : ''}" data-frame=${frame.id} data-locked=${!isOpen}
      aria-disabled=${isOpen ? nothing : 'true'} ?data-home=${isFirst} @click=${() => isOpen && openFrame(ui, frame)}>
      <span class="frame-name">${isOpen ? titleOf(story, frame) : t('gallery.sealed')}${isEnding ? html` <small class="eyebrow">${t('common.ending')}</small>` : nothing}</span>
      ${picture}
    </button>
  </li>`;
}

function wallView(ui: Needs, book: Book): TemplateResult {
  const { story, unlocks, t } = ui;
  const frames = framesInOrder(story);
  return html`<section data-wall=${book.id} aria-label=${book.title}>
    <h2>${book.title} <small class="note">${t('common.tally', { ...tallyOf(story, unlocks.value, 'frames', book.id) })}</small></h2>
    <ul class="frames">
      ${frames.filter(({ scene }) => outlineOf(story, scene).book === book.id).map((frame) => frameView(ui, frame, frame === frames[0]))}
    </ul>
  </section>`;
}

/** The walls after the first are out of sight, so each is built in a task of its own. */
function wallsView(ui: Needs): unknown[] {
  return booksInOrder(ui.story).map((book, index) =>
    index === 0 ? wallView(ui, book) : until(delay().then(() => wallView(ui, book))),
  );
}

export function galleryView(ui: Needs): TemplateResult {
  const { story, unlocks, dialogs, t } = ui;
  const count = t('gallery.count', { ...tallyOf(story, unlocks.value, 'frames') });
  return html`<main class="gallery" data-main="gallery">
    <div class="host" data-host="gallery" aria-hidden="true"></div>
    ${screenBarView(
      ui,
      t('gallery.title'),
      count,
      buttonView(t('gallery.musicRoom'), () => dialogs.open('musicRoom')),
    )}
    <div class="scroller" data-scrolls>${guard([unlocks.value, ui.library.missing().length, t.locale], () => wallsView(ui))}</div>
    <nav class="row book-tabs" aria-label=${t('flowchart.books')}>${booksInOrder(story).map((book) => buttonView(book.title, () => turnToWall(book)))}</nav>
  </main>`;
}
