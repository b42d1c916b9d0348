import { html, nothing, type TemplateResult } from 'lit-html';
import type { Tally } from '../../engine/achievements.ts';
import { graphemes, textParts, type Variables } from '../../engine/text.ts';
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
