/** What the player did, shown where they did it: on the page and in the log. */
import { html, nothing, type TemplateResult } from 'lit-html';
import type { LoggedAnswer } from '../../engine/log.ts';
import type { Translate } from '../../systems/language.ts';
import { phraseText } from '../../systems/reading/spoken-news.ts';
import './turn.css';

/** What was tried and found wrong is crossed out. */
export function turnView(
  t: Translate,
  { move, reaction, answer }: Omit<LoggedAnswer, 'changes'>,
  look = '',
): TemplateResult {
  const { verdict, heading = { message: 'log.did', values: { type: move?.type ?? '' } } } = reaction ?? {};
  const rewritten = reaction?.evidence ? reaction.written : undefined;
  const isWrong = verdict === 'wrong' || verdict === 'close';
  return html`<p class="turn ${isWrong ? 'wrong' : ''} ${look}" data-turn=${move?.type ?? ''}>
    <span class="eyebrow">${phraseText(t, heading, { variables: {} })}</span> ${isWrong ? html`<s>${answer}</s>` : html`<bdi>${answer}</bdi>`}${rewritten ? html`<span class="rewritten"><s>${rewritten.over}</s> <bdi>${rewritten.text}</bdi></span>` : nothing}</p>`;
}
