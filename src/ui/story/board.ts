/** The standings that a book keeps in view. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { type Standing, standingsIn } from '../../engine/board.ts';
import { stateBeforeTurn } from '../../systems/reading/news.ts';
import type { Place } from '../../systems/reading/reader.ts';
import type { Uses } from '../ui.ts';
import './board.css';

function standingView({ id, label, texts }: Standing, before: Standing[]): TemplateResult {
  const value = texts.join(' · ');
  const hasChanged = before.find((it) => it.id === id)?.texts.join(' · ') !== value;
  return html`<div data-standing=${id}><dt>${label}</dt> ${keyed(value, html`<dd class=${hasChanged ? 'changed' : ''}>${value}</dd>`)}</div>`;
}

export function boardView({ story, t }: Uses<'story' | 't'>, place: Place): unknown {
  return guard([place, t.locale], () => {
    const standings = standingsIn(story, place.run.book, place.state);
    if (standings.length === 0) return nothing;
    const before = standingsIn(story, place.run.book, stateBeforeTurn(place));
    const groups = [...new Set(standings.map(({ group }) => group))].map(
      (name) => html`<div role=${name ? 'group' : nothing} aria-label=${name ?? nothing}>
        <dl>${standings.filter(({ group }) => group === name).map((it) => standingView(it, before))}</dl>
      </div>`,
    );
    return html`<section class="board ${standings.length === 1 ? 'lone' : ''}" data-keep-clear aria-label=${t('story.board')}>${groups}</section>`;
  });
}
