/** What stands under the text: Next, or whatever the scene ends in. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { tallyOf } from '../../engine/achievements.ts';
import type { Offer } from '../../engine/step.ts';
import { lookUp } from '../../engine/story.ts';
import { answer, readOn, restartBook } from '../../systems/commands.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { creditsListView } from '../dialogs/credits.ts';
import { iconView } from '../parts/icon.ts';
import { endingLabelView, proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { countdownView } from './countdown.ts';
import { inputView } from './input.ts';
import './actions.css';

type Needs = Uses<
  | 'story'
  | 't'
  | 'library'
  | 'router'
  | 'saves'
  | 'stage'
  | 'unlocks'
  | 'dialogs'
  | 'reader'
  | 'pacing'
  | 'countdown'
  | 'cues'
  | 'clicks'
  | 'report'
>;

function keyView(index: number): TemplateResult {
  return html`<kbd aria-hidden="true">${index + 1}</kbd>`;
}

/** The focus comes here rather than to the first button, so that one Space too many chooses nothing. */
function groupView(name: string, buttons: unknown): TemplateResult {
  return html`<div class="choices" role="group" aria-label=${name} tabindex="-1" data-home>${buttons}</div>`;
}

function choiceView(ui: Needs, { scene, state }: Place, { way, open }: Offer, index: number): TemplateResult {
  const { t } = ui;
  const { id = '', label = '' } = way;
  const note = open ? way.note : way.lacks;
  const taken = ui.unlocks.hasChosen(scene.id, id);
  return html`<button type="button" class="choice" data-choice=${id} aria-disabled=${open ? nothing : 'true'}
    aria-description=${taken ? t('story.chosenBefore') : nothing}
    @click=${ui.clicks.deciding(() => answer(ui, { type: 'choose', choice: id }))}>
    ${keyView(index)}
    <span>${proseView(label, state.variables)}${note ? html` <small>${proseView(note, state.variables)}</small>` : nothing}</span>
    ${!open || taken ? html`<i title=${open ? t('story.chosenBefore') : t('story.closed')} aria-hidden="true">${iconView(open ? 'check' : 'lock')}</i>` : nothing}
  </button>`;
}

function choicesView(ui: Needs, place: Place): TemplateResult {
  const buttons = ui.reader.offers.map((offer, index) => choiceView(ui, place, offer, index));
  return html`${countdownView(ui)}${groupView(ui.t('story.choices'), buttons)}`;
}

function evidenceView(ui: Needs, { scene, state }: Place): TemplateResult {
  const { t } = ui;
  const prompt = scene.present?.prompt ?? '';
  const held = state.evidence.flatMap((id) => {
    const piece = lookUp(ui.story.evidence, id);
    return piece ? [{ ...piece, id }] : [];
  });
  const buttons = held.map(
    ({ id, name, icon, note }, index) => html`<button type="button" class="choice" data-evidence=${id}
      @click=${ui.clicks.deciding(() => answer(ui, { type: 'present', evidence: id }))}>
      ${keyView(index)}<span>${name} <small>${proseView(note, state.variables)}</small></span><i>${iconView(icon)}</i>
    </button>`,
  );
  return html`<p class="prompt question">${proseView(prompt, state.variables)} <small class="aside">${t('story.final')}</small></p>
    ${groupView(t('story.evidence'), buttons)}`;
}

function endingView(ui: Needs, { scene }: Place): TemplateResult {
  const { t } = ui;
  const { label = '', credits } = scene.ending ?? {};
  const found = t('story.endingsFound', { ...tallyOf(ui.story, ui.unlocks.value, 'endings', scene.book) });
  const again = html`<button type="button" class="choice" @click=${ui.clicks.deciding(() => restartBook(ui))}>
    ${keyView(0)}<span>${t('story.playAgain')}</span>
  </button>`;
  return html`<div class="the-end">
      ${scene.ending && endingLabelView(t, scene.ending)}
      <p class="aside">${found}</p>
    </div>
    ${groupView(t('story.endingNamed', { label }), again)}
    ${credits && ui.stage.reducedMotion.value ? creditsListView(t) : nothing}`;
}

const ENDS = { choice: choicesView, input: inputView, evidence: evidenceView, ending: endingView };

export function actionsView(ui: Needs, place: Place): unknown {
  const waiting = ui.reader.waiting.value;
  // Each scene gets new buttons: a focused one must never turn into another choice.
  if (waiting && waiting !== 'typing' && waiting !== 'line' && waiting !== 'sentence')
    return keyed(place, ENDS[waiting](ui, place));
  return html`<button type="button" class="button next" data-home @click=${ui.clicks.reading(() => readOn(ui))}>${ui.t('story.next')}${iconView('forward')}</button>`;
}
