/** What the player did, shown where they did it: on the page and in the log. */
import { html, type TemplateResult } from 'lit-html';
import type { Move } from '../../engine/step.ts';
import type { Translate } from '../../systems/language.ts';
import './turn.css';

/** A sentence that was `wrong` is crossed out. */
export function turnView(t: Translate, type: Move['type'], text: unknown, looks = ''): TemplateResult {
  const words = looks.includes('wrong') ? html`<s>${text}</s>` : html`<bdi>${text}</bdi>`;
  const verb = looks.includes('wrong') ? t('log.tried') : t('log.did', { type });
  return html`<p class="turn ${looks}" data-turn=${type}><span class="eyebrow">${verb}</span> ${words}</p>`;
}
