import { html, nothing, type TemplateResult } from 'lit-html';
import type { Tally } from '../../engine/achievements.ts';
import { counterOf, type State } from '../../engine/state.ts';
import { bookOf, type Scene, type Story } from '../../engine/story.ts';
import { graphemes, textParts, type Variables } from '../../engine/text.ts';
import { powerIn } from '../../systems/pictures.ts';
import type { Report } from '../ui.ts';

/** Story text. With `revealed`, the rest is laid out but unseen, so that words do not jump as they are typed. */
export function proseView(template: string, variables: Variables, revealed: number | null = null): unknown[] {
  let left = revealed ?? 0;
  const reveal = (text: string): TemplateResult => {
    const characters = graphemes(text);
    const shown = characters.splice(0, left);
    left -= shown.length;
    return html`${shown.join('')}<span class="untyped">${characters.join('')}</span>`;
  };
  return textParts(template, variables).map(({ text, typed }) => {
    const content = revealed === null ? text : reveal(text);
    return typed ? html`<bdi class="typed">${content}</bdi>` : content;
  });
}

export function tallyText({ have, of }: Tally): string {
  return `${have} of ${of}`;
}

/** Such as "+2". */
export function changeText(change: number): string {
  return change.toLocaleString('en', { signDisplay: 'always' });
}

export function timeView(at: number): TemplateResult {
  const date = new Date(at);
  return html`<time datetime=${date.toISOString()}>${date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</time>`;
}

export function reportView(report: Report | null): unknown {
  if (!report) return nothing;
  return report.failed
    ? html`<p class="report failed" role="alert">${report.text}</p>`
    : html`<p class="report" role="status">${report.text}</p>`;
}

export function endingLabelView({ label, color }: NonNullable<Scene['ending']>): TemplateResult {
  return html`<p class="ending-label" style="color: ${color}"><span class="marker">Ending:</span>${label}</p>`;
}

/** The power and the visible counters, as they stand in a save. */
export function runFactsView(story: Story, book: string, state: State): TemplateResult {
  const power = powerIn(story, book, state.variables);
  const counters = Object.entries(bookOf(story, book).counters).filter(([, { hidden }]) => !hidden);
  return html`<ul class="facts">
    ${power ? html`<li>Power <bdi class="typed">${power}</bdi></li>` : nothing}
    ${counters.map(([name, { label }]) => html`<li>${label} <b>${counterOf(state, name)}</b></li>`)}
  </ul>`;
}
