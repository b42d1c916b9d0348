/** The standings that a book keeps in view: drawn small, and in words on request and for screen readers. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { type Standing, standingsIn } from '../../engine/board.ts';
import { lookUp } from '../../engine/story.ts';
import { stateBeforeTurn } from '../../systems/reading/news.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { type DialogContent, entryView } from '../dialogs/content.ts';
import { iconView } from '../parts/icon.ts';
import { portraitView } from '../parts/pictures.ts';
import type { Uses } from '../ui.ts';
import './board.css';

type Needs = Uses<'story' | 't' | 'thumbnails' | 'dialogs'>;

function wordsOf({ texts }: Standing): string {
  return texts.join(' · ');
}

/** Undefined where the book gives only words. */
function drawingView(ui: Needs, { face, outOf, icon, marks }: Standing): unknown {
  const { emotion = 'neutral', count = 0 } = marks[0] ?? {};
  if (face)
    return html`<span class="face" style="--voice: ${lookUp(ui.story.characters, face)?.color}">${portraitView(ui, face, emotion)}</span>`;
  const pip = (_: unknown, index: number): TemplateResult =>
    html`<i class="pip ${index < count ? 'filled' : ''}">${icon ? iconView(icon) : nothing}</i>`;
  if (outOf) return html`<span class="pips">${Array.from({ length: outOf }, pip)}</span>`;
  const icons = marks.flatMap((mark) => (mark.icon ? iconView(mark.icon) : []));
  return icons.length > 0 ? html`<span class="pips listed">${icons}</span>` : undefined;
}

function smallView(ui: Needs, standing: Standing, hasChanged: boolean): unknown {
  const drawing = drawingView(ui, standing) ?? html`<span class="in-words">${wordsOf(standing)}</span>`;
  const label = standing.face ? nothing : html`<small>${standing.label}</small>`;
  return keyed(
    wordsOf(standing),
    html`<span class="standing ${hasChanged ? 'changed' : ''}">${label}${drawing}</span>`,
  );
}

export function boardView(ui: Needs, place: Place): unknown {
  const { story, t } = ui;
  return guard([place, t.locale], () => {
    const standings = standingsIn(story, place.run.book, place.state);
    if (standings.length === 0) return nothing;
    const before = standingsIn(story, place.run.book, stateBeforeTurn(place));
    const changed = standings.filter((it) => !before.some((old) => old.id === it.id && wordsOf(old) === wordsOf(it)));
    const news = changed.map((it) => html`<span><b>${it.label}</b> ${wordsOf(it)}</span>`);
    return html`<section class="board" data-keep-clear aria-label=${t('story.board')}>
      <button type="button" aria-label=${t('story.board')} title=${t('story.board')} aria-haspopup="dialog"
        @click=${() => ui.dialogs.open('board')}></button>
      <div class="standings" aria-hidden="true">${standings.map((it) => smallView(ui, it, changed.includes(it)))}</div>
      ${news.length > 0 ? keyed(place, html`<p class="board-news" aria-hidden="true">${news}</p>`) : nothing}
      <dl class="unseen">${standings.map((it) => html`<div data-standing=${it.id}><dt>${it.label}</dt> <dd>${wordsOf(it)}</dd></div>`)}</dl>
    </section>`;
  });
}

export function boardDialog(ui: Needs & Uses<'reader'>): DialogContent {
  const place = ui.reader.place.value;
  const standings = place ? standingsIn(ui.story, place.run.book, place.state) : [];
  const rowView = (it: Standing): unknown =>
    entryView(html`<span class="standing" aria-hidden="true">${drawingView(ui, it)}</span>`, it.label, wordsOf(it));
  const body = [...new Set(standings.map(({ group }) => group))].map(
    (name) => html`${name ? html`<h3 class="eyebrow">${name}</h3>` : nothing}
      <ul class="entries paired">${standings.filter(({ group }) => group === name).map(rowView)}</ul>`,
  );
  return { title: ui.t('story.board'), body };
}
