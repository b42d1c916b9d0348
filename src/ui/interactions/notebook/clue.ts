/** A piece of evidence or a witness's account, shown to be read. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { lookUp } from '../../../engine/story.ts';
import { fillText } from '../../../engine/text.ts';
import type { Action } from '../../../systems/input/shortcuts.ts';
import { isDirection } from '../../../systems/input/shortcuts.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { focusAfterDrawing, stepAmong, stepOf } from '../../input/focus.ts';
import { iconButtonView } from '../../parts/buttons.ts';
import { iconView } from '../../parts/icon.ts';
import { lingering } from '../../parts/lingering.ts';
import { proseView } from '../../parts/text.ts';
import type { Uses } from '../../ui.ts';
import { thingView } from '../thing.ts';
import { foldView } from './parts.ts';
import './clue.css';

export type Needs = Uses<'story' | 't' | 'thumbnails' | 'scratch' | 'clicks' | 'said'>;

const CLOSE_UP_TITLE = '[data-close-up] [data-title]';

export function focusCloseUp(): void {
  focusAfterDrawing(CLOSE_UP_TITLE);
}

/** All that a clue shows, in words. */
export function clueText({ story }: Uses<'story'>, { state }: Place, id: string): string {
  const { note = '', description = '' } = lookUp(story.evidence, id) ?? {};
  return fillText(`${note} ${description}`, state).trim();
}

/** The description is always there for a screen reader, and `Describe` shows it. */
function notesView(ui: Needs, place: Place, id: string, isTabbed = true): TemplateResult {
  const { note = '', description } = lookUp(ui.story.evidence, id) ?? {};
  const described = proseView(description ?? '', place.state);
  const shown = (): unknown => html`<p class="description" aria-hidden="true">${described}</p>`;
  return html`<p>${proseView(note, place.state)} <span class="unseen">${described}</span></p>
    ${description ? foldView(ui, place, `describe/${id}`, ui.t('notebook.describe'), shown, isTabbed) : nothing}`;
}

/** With a `footer`, Tab stops at that alone, since there may be dozens of cards. The arrows reach the rest. */
export function clueView(ui: Needs, place: Place, id: string, footer: unknown = nothing): TemplateResult {
  const { name = '', witness } = lookUp(ui.story.evidence, id) ?? {};
  const isTabbed = footer === nothing;
  const enlarge = (): void => {
    ui.scratch.change(place, { enlarged: id });
    ui.said.value = clueText(ui, place, id);
    focusCloseUp();
  };
  const painting = html`<button type="button" class="painting" data-enlarge=${id} aria-label=${ui.t('notebook.enlarge', { name })}
    tabindex=${isTabbed ? nothing : -1} @click=${enlarge}>${thingView(ui, place, id, 'large')}<i>${iconView('grow')}</i></button>`;
  return html`<article class="clue ${witness ? 'account' : ''}">
    ${witness ? thingView(ui, place, id, 'small') : painting}
    <div><h4>${name}</h4>${notesView(ui, place, id, isTabbed)}</div>${footer}
  </article>`;
}

export interface CloseUp {
  evidence: string;
  close(): void;
  onPainting?: unknown;
  footer?: unknown;
}

function largeView(ui: Needs, place: Place, { evidence, close, onPainting, footer }: CloseUp): TemplateResult {
  return html`<div class="close-up">
    <div class="close-up-text scroller" data-scrolls>
      <h3 tabindex="-1" data-title>${lookUp(ui.story.evidence, evidence)?.name}</h3>
      ${notesView(ui, place, evidence)}${footer}
    </div>
    <div class="painting">${thingView(ui, place, evidence, 'huge')}${onPainting}</div>
    ${iconButtonView('close', ui.t('common.close'), close)}
  </div>`;
}

/** Over everything. A press beside it closes it, unless that is the second half of the press that opened it. */
export function closeUpView(ui: Needs, place: Place, closeUp: CloseUp | undefined): TemplateResult {
  const closeIfBeside = ({ target, currentTarget }: Event): void => {
    if (closeUp && target === currentTarget) ui.clicks.deciding(closeUp.close)();
  };
  return html`<div class="over-all" data-close-up @click=${closeIfBeside}>${lingering(closeUp ? largeView(ui, place, closeUp) : nothing)}</div>`;
}

/** The clue that has been enlarged from its card. */
export function enlargedClue({ scratch }: Uses<'scratch'>, place: Place): CloseUp | undefined {
  const evidence = scratch.get(place).enlarged;
  if (!evidence) return undefined;
  const close = (): void => {
    scratch.change(place, { enlarged: undefined });
    focusAfterDrawing(`[data-enlarge="${evidence}"]`);
  };
  return { evidence, close };
}

/** It keeps every key that would answer the question beneath it. */
export function steerCloseUp({ close }: CloseUp, action: Action): boolean {
  if (action === 'cancel' || action === 'confirm') close();
  else if (isDirection(action) || action === 'look')
    stepAmong([CLOSE_UP_TITLE, '[data-close-up] button'], stepOf(action));
  else return typeof action === 'number' || action === 'hint';
  return true;
}
