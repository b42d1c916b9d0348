import { html, type TemplateResult } from 'lit-html';
import type { Translate } from '../../systems/language.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';

const PARTS = ['libraries', 'fonts', 'shapes', 'samples', 'you'] as const;

export function creditsListView(t: Translate): TemplateResult {
  const parts = [
    [t('game.name'), t('game.credits')],
    [t('credits.translation'), t('game.translationCredits')],
    ...PARTS.map((part) => [t(`credits.${part}`), t(`credits.${part}Lines`)]),
  ];
  return html`<div class="credits">
    ${parts.map(([heading, lines]) => lines && html`<h3 class="eyebrow">${heading}</h3>${lines.split('\n').map((line) => html`<p>${line}</p>`)}`)}
  </div>`;
}

export function creditsDialog({ t }: Uses<'t'>): DialogContent {
  return { title: t('credits.title'), note: t('credits.note'), body: creditsListView(t) };
}
