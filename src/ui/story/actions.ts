/** What stands under the text: Next, a question, or the ending. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { tallyOf } from '../../engine/achievements.ts';
import { restartBook } from '../../systems/commands.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { creditsListView } from '../dialogs/credits.ts';
import { groupView, keyView } from '../interactions/choice.ts';
import { readOnInStory } from '../interactions/steering.ts';
import { answerableView } from '../interactions/views.ts';
import { iconView } from '../parts/icon.ts';
import { endingLabelView } from '../parts/text.ts';
import type { Ui, Uses } from '../ui.ts';
import './actions.css';

type Needs = Uses<
  'story' | 't' | 'library' | 'router' | 'saves' | 'stage' | 'unlocks' | 'dialogs' | 'notices' | 'reader'
>;

function endingView(ui: Needs, { scene }: Place): TemplateResult {
  const { t } = ui;
  const { label = '', credits } = scene.ending ?? {};
  const found = t('story.endingsFound', { ...tallyOf(ui.story, ui.unlocks.value, 'endings', scene.book) });
  const again = html`<button type="button" class="choice" @click=${() => restartBook(ui)}>
    ${keyView(0)}<span>${t('story.playAgain')}</span>
  </button>`;
  return html`<div class="the-end">
      ${scene.ending && endingLabelView(t, scene.ending)}
      <p class="note">${found}</p>
    </div>
    ${groupView(ui, t('story.endingNamed', { label }), [again])}
    ${credits && ui.stage.reducedMotion.value ? creditsListView(t) : nothing}`;
}

function nextView(ui: Ui): TemplateResult {
  return html`<button type="button" class="button next" data-next data-home @click=${() => readOnInStory(ui)}>${ui.t('story.next')}${iconView('forward')}</button>`;
}

export function actionsView(ui: Ui, place: Place): unknown {
  if (ui.reader.waiting.value === 'ending') return keyed(place, endingView(ui, place));
  return answerableView(ui).panel?.(ui, place) ?? nextView(ui);
}
