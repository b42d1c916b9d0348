/** The casebook's page for a book with sentences: the open case first, then what has been said, then the other words. */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { lookUp } from '../../engine/story.ts';
import { fillText } from '../../engine/text.ts';
import { WORD_KINDS } from '../../engine/vocabulary.ts';
import { cluesFor, openCases, solvedIn } from '../../systems/reading/cases.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { thingView } from '../interactions/thing.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { entryView } from './content.ts';

type Needs = Uses<'story' | 't' | 'thumbnails'>;

/** The latest first. */
export function keepsakeRows(ui: Needs, place: Place, kind: 'evidence' | 'items', ids: readonly string[]): unknown[] {
  return [...ids].reverse().flatMap((id) => {
    const { name, note = '', description = '' } = lookUp(ui.story[kind], id) ?? {};
    const text = html`${proseView(note, place.state)} <span class="unseen">${proseView(description, place.state)}</span>`;
    return name ? entryView(thingView(ui, place, id, 'small'), name, text) : [];
  });
}

export function wordsView({ story, t }: Needs, { state }: Place, ids: string[]): unknown {
  const words = ids.flatMap((id) => lookUp(story.words, id) ?? []);
  const rows = WORD_KINDS.flatMap((kind) => {
    const texts = words.flatMap((word) => (word.kind === kind ? fillText(word.text, state) : []));
    const slips = texts
      .sort(new Intl.Collator(t.locale).compare)
      .map((text) => html`<span class="slip">${text}</span> `);
    return slips.length > 0 ? html`<dt>${t('casebook.kind', { kind })}</dt><dd class="slips">${slips}</dd>` : [];
  });
  return html`<dl class="word-list">${rows}</dl>`;
}

/** The true sentences of this run, the latest first, each with what it took. */
export function solvedView({ story, t }: Needs, place: Place): unknown {
  return guard([place.run.past.length, place.exchanges.length, place.run.id, t.locale], () => {
    const papers = solvedIn(story, place).map(
      ({
        text,
        over,
        wrongTries,
        hints,
      }) => html`<div class="paper said"><p class="nobody"><s>${over}</s></p><p>${text}</p>
        <small class=${wrongTries + hints === 0 ? 'clean' : ''}>${t('casebook.record', { wrongTries, hints })}</small></div>`,
    );
    return papers.length > 0 ? html`<h3 class="eyebrow">${t('casebook.said')}</h3>${papers.reverse()}` : nothing;
  });
}

export function casePageView(ui: Needs, place: Place): unknown {
  const { story, t } = ui;
  const { state, question } = place;
  const open = openCases(story, place);
  const [prompt] = question?.texts ?? [];
  const usable = question?.words ?? [];
  const ours = state.words.filter((id) => usable.includes(id) || open.includes(lookUp(story.words, id)?.case ?? ''));
  const others = state.words.filter((id) => !ours.includes(id));
  const clues = cluesFor(story, place).current;
  const section = (title: string, body: unknown): unknown => html`<h3 class="eyebrow">${title}</h3>${body}`;
  const names = open.flatMap((id) => lookUp(story.cases, id)?.name ?? []);
  const inHand = html`<h3 class="case-name">${names.length > 0 ? t.list(names) : t('casebook.case')}</h3>
    ${prompt ? html`<p class="prompt">${proseView(prompt, state)}</p>` : nothing}
    ${ours.length > 0 ? wordsView(ui, place, ours) : html`<p class="note">${t('casebook.noWords')}</p>`}
    ${clues.length > 0 ? section(t('casebook.clues'), html`<ul class="entries paired">${keepsakeRows(ui, place, 'evidence', clues)}</ul>`) : nothing}`;
  return html`${open.length > 0 || usable.length > 0 ? inHand : nothing}
    ${solvedView(ui, place)}
    ${others.length > 0 ? section(t('casebook.otherWords'), wordsView(ui, place, others)) : nothing}`;
}
