/** The options of a choice or a reply. */
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ShownWay } from '../../engine/step.ts';
import { answer } from '../../systems/commands.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { iconView } from '../parts/icon.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { countdownView } from './countdown.ts';
import { anew, type InteractionView } from './view.ts';
import './choice.css';

type Needs = Uses<'t' | 'unlocks' | 'reader' | 'countdown' | 'interfaceSounds'>;

export function keyView(index: number): TemplateResult {
  return html`<kbd aria-hidden="true">${index + 1}</kbd>`;
}

/**
 * The focus comes here rather than to the first button, so that one Space too many chooses nothing. A screen reader is
 * put on the count inside it, since its Down would leave a focused group.
 */
export function groupView({ t }: Uses<'t'>, name: string, buttons: TemplateResult[]): TemplateResult {
  return html`<div class="choices" data-answers role="group" aria-label=${name} tabindex="-1" data-home
    aria-activedescendant="answer-count"><p id="answer-count" class="unseen">${t('story.answerCount', { count: buttons.length })}</p>${buttons}</div>`;
}

function markView({ t }: Uses<'t'>, mark: 'ending' | 'time'): TemplateResult {
  const meaning = t(mark === 'ending' ? 'story.markEnding' : 'story.markTime');
  return html`<i class="choice-mark" data-mark=${mark} role="img" aria-label=${meaning} title=${meaning}>${iconView(mark === 'ending' ? 'closedBook' : 'hourglass')}<small>${t(mark === 'ending' ? 'common.ending' : 'story.markTime')}</small></i>`;
}

function choiceView(ui: Needs, { run, scene, state }: Place, { way, open }: ShownWay, index: number): TemplateResult {
  const { t } = ui;
  const { id = '', label = '' } = way;
  const note = open ? way.note : way.lacks;
  const taken = ui.unlocks.hasChosenBefore(run.id, scene.id, id);
  return html`<button type="button" class="choice" data-choice=${id} aria-disabled=${open ? nothing : 'true'}
    aria-description=${taken ? t('story.chosenBefore') : nothing}
    @click=${() => answer(ui, { type: 'choose', choice: id })}>
    ${keyView(index)}
    <span>${proseView(label, state)}${note ? html` <small>${proseView(note, state)}</small>` : nothing}</span>
    ${way.mark ? markView(ui, way.mark) : nothing}
    ${!open || taken ? html`<i title=${open ? t('story.chosenBefore') : t('story.closed')} aria-hidden="true">${iconView(open ? 'check' : 'lock')}</i>` : nothing}
  </button>`;
}

function choicesView(ui: Needs, place: Place): TemplateResult {
  const buttons = ui.reader.shownWays.map((offer, index) => choiceView(ui, place, offer, index));
  return html`${countdownView(ui)}${groupView(ui, ui.t('story.choices'), buttons)}`;
}

export const CHOICES: InteractionView = {
  panel: anew(choicesView),
  // With no Next in it, the box is half a row shorter.
  rows: ({ reader }, isWide) => Math.ceil(reader.shownWays.length / (isWide ? 2 : 1)) - 0.5,
};
