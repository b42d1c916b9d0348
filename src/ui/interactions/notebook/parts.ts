/** The small parts that the notebook, the search and testimony share. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { canLeave } from '../../../engine/interactions/question.ts';
import { answer } from '../../../systems/commands.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { iconView } from '../../parts/icon.ts';
import { proseView } from '../../parts/text.ts';
import type { Ui, Uses } from '../../ui.ts';
import '../paper.css';
import './notebook.css';

/** A button that stays where it is, and that a double click presses once. */
export function actionView(
  { clicks }: Uses<'clicks'>,
  label: unknown,
  act: () => void,
  look = '',
  isSpent = false,
): TemplateResult {
  return html`<button type="button" class="button ${look}" aria-disabled=${isSpent ? 'true' : nothing}
    @click=${clicks.deciding(act)}>${label}</button>`;
}

/** It may cost something, so it stands apart and does not look like the other buttons. */
export function leaveView(ui: Ui, { question }: Place): unknown {
  if (!question || !canLeave(question)) return nothing;
  return html`<button type="button" class="leave" @click=${ui.clicks.deciding(() => answer(ui, { type: 'leave' }))}
    >${iconView('door')}${ui.t('sentence.leave')}</button>`;
}

/** Asks for the next hint, if there is one. A screen reader is warned, as the eye is, before the one that gives the answer. */
export function takeHint(ui: Uses<'t' | 'reader' | 'interfaceSounds' | 'said'>, given: number, of: number): void {
  if (given === of) return;
  answer(ui, { type: 'hint' });
  if (given === of - 2)
    ui.said.value = `${ui.t('sentence.hintNumber', { number: given + 1, of })}. ${ui.t('sentence.lastHintNext')}`;
}

export function hintView({ t }: Uses<'t'>, { state }: Place, given: string[], of: number): unknown {
  const number = given.length;
  if (number === 0) return nothing;
  return keyed(
    number,
    html`<p class="hint"><b>${t('sentence.hintNumber', { number, of })}</b> ${proseView(given.at(-1) ?? '', state)}
      ${number === of - 1 ? html`<small>${t('sentence.lastHintNext')}</small>` : nothing}</p>`,
  );
}

/** A button, and what it shows while it is unfolded. */
export function foldView(
  { scratch }: Uses<'scratch'>,
  place: Place,
  name: string,
  label: string,
  body: () => unknown,
  isTabbed = true,
): TemplateResult {
  const { unfolded = [] } = scratch.get(place);
  const isOpen = unfolded.includes(name);
  const toggle = (): void =>
    scratch.change(place, { unfolded: isOpen ? unfolded.filter((it) => it !== name) : [...unfolded, name] });
  return html`<button type="button" class="fold" aria-expanded=${isOpen} tabindex=${isTabbed ? nothing : -1} @click=${toggle}>${iconView('down')}${label}</button>
    ${isOpen ? body() : nothing}`;
}
