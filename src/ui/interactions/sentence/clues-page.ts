/** The notebook's second page: two clues side by side, all the others, the words by kind, and earlier cases. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { placesInView } from '../../../engine/interactions/search.ts';
import { hasTheWords, type Sentence } from '../../../engine/interactions/sentence.ts';
import { lookUp } from '../../../engine/story.ts';
import { cluesFor } from '../../../systems/reading/cases.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { solvedView, wordsView } from '../../dialogs/case-page.ts';
import { moreBelowView } from '../../story/more-below.ts';
import type { Ui } from '../../ui.ts';
import { asideButtonsView } from '../aside.ts';
import { clueText, clueView } from '../notebook/clue.ts';
import { foldView } from '../notebook/parts.ts';
import { thingView } from '../thing.ts';

const SIDE_BY_SIDE = 2;

/** Scrolls no further than it takes to show the clues' paintings. */
function showDesk(): void {
  const desk = document.querySelector<HTMLElement>('[data-desk]');
  const page = desk?.parentElement;
  if (!desk || !page) return;
  const least = desk.offsetTop + Math.min(desk.offsetHeight, page.clientHeight / 2) - page.clientHeight;
  page.scrollTop = Math.min(desk.offsetTop, Math.max(least, page.scrollTop));
}

/** One stop for Tab. A press lays a clue open in place of the older of the two. */
function indexView(ui: Ui, place: Place, ids: string[], open: string[]): TemplateResult {
  const itemView = (id: string, index: number): TemplateResult => {
    const { name } = lookUp(ui.story.evidence, id) ?? {};
    const toggle = (): void => {
      const isOpen = open.includes(id);
      ui.scratch.change(place, {
        laidOut: isOpen ? open.filter((it) => it !== id) : [...open, id].slice(-SIDE_BY_SIDE),
      });
      // The focus is on it only if the keys have reached it, and then it must stay in view.
      if (!isOpen && !document.activeElement?.matches('[data-clue]')) queueMicrotask(showDesk);
    };
    return html`<button type="button" data-clue=${id} aria-label=${name} title=${name} aria-description=${clueText(ui, place, id)}
      aria-pressed=${open.includes(id)} tabindex=${index === 0 ? 0 : -1}
      @click=${ui.clicks.deciding(toggle)}>${thingView(ui, place, id, 'small')}</button>`;
  };
  return html`<div class="clue-index" role="toolbar" aria-label=${ui.t('sentence.clues')}>${repeat(ids, (id) => id, itemView)}</div>`;
}

export function cluesPageView(ui: Ui, place: Place, sentence: Sentence): TemplateResult {
  const { story, t } = ui;
  const { state, question } = place;
  const { current, others } = cluesFor(story, place, sentence.case);
  const open = (ui.scratch.get(place).laidOut ?? current.slice(0, SIDE_BY_SIDE)).filter((id) =>
    state.evidence.includes(id),
  );
  const words = state.words.filter((id) => question?.words?.includes(id));
  const section = (title: string, body: unknown): unknown => html`<h3>${title}</h3>${body}`;
  const desk = html`<div class="desk" data-desk>${repeat(
    open,
    (id) => id,
    (id) => clueView(ui, place, id),
  )}</div>`;
  const asides =
    place.asides.length > 0
      ? section(t('asides.group'), html`<div class="row">${asideButtonsView(ui, place)}</div>`)
      : nothing;
  // With no search, a missing word is in one of the asides, so they come first.
  const isWordMissing = !hasTheWords(sentence, state) && placesInView(story, sentence.case, state).length === 0;
  const earlier = (): unknown => html`${indexView(ui, place, others, open)}${solvedView(ui, place)}`;
  return html`<div class="leaf clues scroller" data-scrolls role="group" aria-label=${t('sentence.clues')}>
    ${isWordMissing ? asides : nothing}
    ${current.length > SIDE_BY_SIDE || open.join() !== current.join() ? section(t('notebook.pickTwo'), indexView(ui, place, current, open)) : nothing}
    ${open.length > 0 ? desk : nothing}
    ${isWordMissing ? nothing : asides}
    ${words.length > 0 ? section(t('notebook.words'), wordsView(ui, place, words)) : nothing}
    ${others.length > 0 ? foldView(ui, place, 'earlier', t('notebook.earlier'), earlier) : nothing}
    ${moreBelowView()}
  </div>`;
}
