import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { specOf } from '../../engine/interactions/question.ts';
import { withoutMarks } from '../../engine/languages.ts';
import { lookUp } from '../../engine/story.ts';
import { fillText } from '../../engine/text.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { reportView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { anew, type InteractionView } from './view.ts';

type Needs = Uses<'story' | 't' | 'unlocks' | 'dialogs' | 'reader' | 'drafts' | 'interfaceSounds' | 'report'>;

function submit(ui: Needs, place: Place, event: SubmitEvent): void {
  const { question, state } = place;
  event.preventDefault();
  const field = (event.currentTarget as HTMLFormElement).querySelector('input');
  const { blank = '', maxLength = 0 } = specOf(question, 'input') ?? {};
  const refusal = ui.reader.move({
    type: 'submit',
    text: event.submitter?.getAttribute('value') ?? field?.value ?? '',
  });
  if (!refusal) {
    ui.drafts.set(place, null);
    return;
  }
  const tooLong = ui.t('story.tooLong', { count: maxLength });
  ui.report.value = { text: refusal === 'tooLong' ? tooLong : fillText(blank, state), failed: true };
  ui.interfaceSounds.emit('refuse');
  field?.focus({ preventScroll: true });
}

function inputView(ui: Needs, place: Place): TemplateResult {
  const { t } = ui;
  const { book } = place.scene;
  const input = specOf(place.question, 'input');
  if (!input) return html``;
  const draft = ui.drafts.get(place)?.text;
  const text = typeof draft === 'string' ? draft : (lookUp(ui.unlocks.value.typed, input.variable)?.text ?? '');
  const isPower = ui.story.books[book]?.magic === input.variable;
  // For a gamepad, which cannot type.
  const suggestions = withoutMarks(t(isPower ? 'story.suggestedPowers' : 'story.suggestedNames')).split('\n');
  // No maxlength: it counts code units, and would cut an emoji in two.
  return html`<form class="typing" @submit=${(event: SubmitEvent) => submit(ui, place, event)}>
    <label class="prompt" for="typed">${fillText(input.label, place.state)}</label>
    <input id="typed" class="field" type="text" dir="auto" .value=${live(text)} placeholder=${input.placeholder ?? nothing} data-home
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done" aria-describedby="typed-limit"
      aria-invalid=${ui.report.value?.failed ? 'true' : nothing} @input=${(event: InputEvent) => {
        ui.drafts.set(place, { text: (event.target as HTMLInputElement).value });
        ui.report.value = null;
      }}>
    ${ui.dialogs.top ? nothing : keyed(ui.report.value, reportView(ui))}
    <div class="row">
      <span class="note" id="typed-limit">${t('story.limit', { count: input.maxLength })}</span>
      <button class="button primary">${input.submit}</button>
    </div>
    <div class="row for-gamepad">${suggestions.map((it) => html`<button class="button" value=${it}>${it}</button>`)}</div>
  </form>`;
}

export const INPUT: InteractionView = {
  panel: anew(inputView),
};
