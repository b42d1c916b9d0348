import { html, nothing, type TemplateResult } from 'lit-html';
import { opensRightToLeft, UNTRANSLATED } from '../../engine/languages.ts';
import { counterOf, type State } from '../../engine/state.ts';
import { bookOf, type Scene } from '../../engine/story.ts';
import { graphemes, type TextValues, textParts } from '../../engine/text.ts';
import type { Translate } from '../../systems/language.ts';
import { powerIn } from '../../systems/pictures.ts';
import type { Report, Uses } from '../ui.ts';

/** A letter that is joined to its neighbors. Not every browser joins across elements. */
const JOINED = /^(?=\p{L})[\p{Script=Arabic}\p{Script=Syriac}]/u;

/** Story text. With `revealed`, the rest is laid out but unseen, so that words do not jump as they are typed. */
export function proseView(template: string, values: TextValues, revealed: number | null = null): unknown {
  let left = revealed ?? 0;
  const reveal = (text: string): TemplateResult => {
    const characters = graphemes(text);
    let cut = Math.min(left, characters.length);
    left -= cut;
    // Such a word comes whole, and so never changes its shape.
    while (JOINED.test(characters[cut - 1] ?? '') && JOINED.test(characters[cut] ?? '')) cut++;
    return html`${characters.slice(0, cut).join('')}<span class="untyped">${characters.slice(cut).join('')}</span>`;
  };
  const parts = textParts(template.replace(UNTRANSLATED, ''), values).map(({ text, typed, emphasis }) => {
    const content = revealed === null ? text : reveal(text);
    const part = typed ? html`<bdi class="typed">${content}</bdi>` : content;
    return emphasis ? html`<em>${part}</em>` : part;
  });
  if (opensRightToLeft(template)) return html`<bdi>${parts}</bdi>`;
  // The mark gets an element that holds all the parts, for page/language.ts to give its `lang`.
  return template.startsWith(UNTRANSLATED) ? html`<bdi>${UNTRANSLATED}${parts}</bdi>` : parts;
}

/** Such as "+2". */
export function changeText(t: Translate, change: number): string {
  return t.number(change, { signDisplay: 'always' });
}

export function timeView(t: Translate, at: number): TemplateResult {
  return html`<time datetime=${new Date(at).toISOString()}>${t.time(at)}</time>`;
}

/** The live region stays in the page: one that arrives already filled is silent in Firefox, unless it is an alert. */
export function reportView(ui: Uses<'t' | 'report'>): unknown {
  const { t } = ui;
  const report = ui.report.value;
  const newsView = ({ text, progress }: Report): TemplateResult =>
    progress === undefined
      ? html`<p class="report" role="status" data-marker=${t('common.done')}>${text}</p>`
      : html`<p class="report" aria-live="off">${text} <progress value=${progress} aria-hidden="true"></progress></p>`;
  return html`<div class="reports" aria-live="polite">${report && !report.failed ? newsView(report) : nothing}</div>
    ${report?.failed ? html`<p class="report failed" role="alert" data-marker=${t('common.problem')}>${report.text}</p>` : nothing}`;
}

export function endingLabelView(t: Translate, { label, color }: NonNullable<Scene['ending']>): TemplateResult {
  return html`<p class="ending-label" style="color: ${color}"><span class="marker">${t('common.endingMarker')}</span>${label}</p>`;
}

/** The power and the visible counters, as they stand in a save. */
export function runFactsView({ story, t }: Uses<'story' | 't'>, book: string, state: State): TemplateResult {
  const power = powerIn(story, book, state.variables);
  const counters = Object.entries(bookOf(story, book).counters).filter(([, { hidden }]) => !hidden);
  return html`<ul class="facts">
    ${power ? html`<li>${t('common.power')} <bdi class="typed">${power}</bdi></li>` : nothing}
    ${counters.map(([name, { label }]) => html`<li>${label} <b>${t.number(counterOf(state, name))}</b></li>`)}
  </ul>`;
}
