import { html, type TemplateResult } from 'lit-html';
import type { Translate } from '../../systems/language.ts';
import type { Uses } from '../ui.ts';
import type { Sheet } from './sheet.ts';

const PARTS = ['game', 'translation', 'libraries', 'fonts', 'samples', 'you'] as const;

export function creditsListView(t: Translate): TemplateResult {
  const linesOf = (part: (typeof PARTS)[number]): string[] => t(`credits.${part}Lines`).split('\n');
  return html`<div class="credits">
    ${PARTS.map((part) => html`<h3 class="eyebrow">${t(`credits.${part}`)}</h3>${linesOf(part).map((line) => html`<p>${line}</p>`)}`)}
  </div>`;
}

export function creditsSheet({ t }: Uses<'t'>): Sheet {
  return { title: t('credits.title'), note: t('credits.note'), body: creditsListView(t) };
}
