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
import { endingLabelView, proseView, tallyText } from '../parts/text.ts';
import type { Ui } from '../ui.ts';
import { countdownView } from './countdown.ts';
import { inputView } from './input.ts';
import './actions.css';

function keyView(index: number): TemplateResult {
  return html`<kbd aria-hidden="true">${index + 1}</kbd>`;
}

/** The focus comes here rather than to the first button, so that one Space too many chooses nothing. */
function groupView(name: string, buttons: unknown): TemplateResult {
  return html`<div class="choices" role="group" aria-label=${name} tabindex="-1" data-home>${buttons}</div>`;
}

function choiceView(ui: Ui, { scene, state }: Place, { choice, open }: Offer, index: number): TemplateResult {
  const note = open ? choice.note : choice.lacks;
  const taken = ui.unlocks.hasChosen(scene.id, choice.id);
  return html`<button type="button" class="choice" data-choice=${choice.id} aria-disabled=${open ? nothing : 'true'}
    aria-description=${taken ? 'Chosen before' : nothing}
    @click=${ui.clicks.deciding(() => answer(ui, { type: 'choose', choice: choice.id }))}>
    ${keyView(index)}
    <span>${proseView(choice.label, state.variables)}${note ? html` <small>${proseView(note, state.variables)}</small>` : nothing}</span>
    ${!open || taken ? html`<i title=${open ? 'Chosen before' : 'Closed'} aria-hidden="true">${iconView(open ? 'check' : 'lock')}</i>` : nothing}
  </button>`;
}

function choicesView(ui: Ui, place: Place): TemplateResult {
  const buttons = ui.reader.offers.map((offer, index) => choiceView(ui, place, offer, index));
  return html`${countdownView(ui)}${groupView('Choices', buttons)}`;
}

function evidenceView(ui: Ui, { scene, state }: Place): TemplateResult {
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
  return html`<p class="prompt question">${proseView(prompt, state.variables)} <small class="aside">An answer cannot be taken back.</small></p>
    ${groupView('Evidence to present', buttons)}`;
}

function endingView(ui: Ui, { scene }: Place): TemplateResult {
  const { label, credits } = scene.ending ?? {};
  const found = tallyText(tallyOf(ui.story, ui.unlocks.value, 'endings', scene.book));
  const again = html`<button type="button" class="choice" @click=${ui.clicks.deciding(() => restartBook(ui))}>
    ${keyView(0)}<span>Play again with a different path</span>
  </button>`;
  return html`<div class="the-end">
      ${scene.ending && endingLabelView(scene.ending)}
      <p class="aside">${found} endings found in this book</p>
    </div>
    ${groupView(`Ending: ${label}`, again)}
    ${credits && ui.stage.reducedMotion.value ? creditsListView() : nothing}`;
}

const ENDS = { choice: choicesView, input: inputView, evidence: evidenceView, ending: endingView };

export function actionsView(ui: Ui, place: Place): unknown {
  const waiting = ui.reader.waiting.value;
  // Each scene gets new buttons: a focused one must never turn into another choice.
  if (waiting && waiting !== 'typing' && waiting !== 'line') return keyed(place, ENDS[waiting](ui, place));
  return html`<button type="button" class="button next" data-home @click=${ui.clicks.reading(() => readOn(ui))}>Next${iconView('forward')}</button>`;
}
