/** The things of a place, on its picture, and the one that is open. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { allThings, type SearchPlaceInView, type ThingInView } from '../../../engine/interactions/search.ts';
import { lookUp } from '../../../engine/story.ts';
import { fillText } from '../../../engine/text.ts';
import { answer } from '../../../systems/commands.ts';
import { findsAt } from '../../../systems/reading/news.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { focusAfterDrawing } from '../../input/focus.ts';
import { iconView } from '../../parts/icon.ts';
import { inertSoon } from '../../parts/lingering.ts';
import { proseView } from '../../parts/text.ts';
import type { Ui } from '../../ui.ts';
import { type CloseUp, clueText, focusCloseUp } from '../notebook/clue.ts';
import { flyToNotebook } from './flying-words.ts';

/** `holders` are the ids of the things that it is inside. */
export function openThing(ui: Ui, place: Place, { thing, isFound, inside }: ThingInView, holders: string[] = []): void {
  ui.scratch.change(place, { isSearching: true, openThings: [...holders, thing.id] });
  if (holders.length === 0)
    ui.scratch.change(place, { wasOpenedByKeys: document.activeElement?.matches('[data-aside]') });
  if (isFound) ui.interfaceSounds.emit('aside');
  else answer(ui, { type: 'look', aside: thing.id });
  // Orca reads the description of a focused heading only some of the time.
  const actions = inside.filter((it) => !isExhausted(it)).map((it) => fillText(it.thing.action ?? '', place.state));
  const more = actions.length > 0 ? [ui.t('search.inside', { actions: ui.t.list(actions) })] : [];
  ui.said.value = [clueText(ui, place, thing.evidence), ...more].join(' ');
  focusCloseUp();
}

export function isExhausted(it: ThingInView): boolean {
  return allThings([it]).every(({ isFound }) => isFound);
}

/** A tick once it and all that it holds have been seen, and a plus while it holds more. */
export function markView(it: ThingInView): unknown {
  return it.isFound
    ? html`<i class="mark ${isExhausted(it) ? '' : 'more'}">${iconView(isExhausted(it) ? 'check' : 'plus')}</i>`
    : nothing;
}

function stateText({ t }: Ui, it: ThingInView): string | typeof nothing {
  return it.isFound ? t(isExhausted(it) ? 'asides.seen' : 'search.holdsMore') : nothing;
}

/** One that the canvas has not placed is listed by name instead. */
export function thingsView(ui: Ui, place: Place, { place: { label }, things }: SearchPlaceInView): TemplateResult {
  const { showsAll, openThings = [] } = ui.scratch.get(place);
  const { spots } = ui.stage.anchors.value;
  const itemView = (it: ThingInView): TemplateResult => {
    const { id, spot = '', evidence } = it.thing;
    const at = lookUp(spots, spot);
    // The smaller lies on top, so that a large thing never hides one.
    const style =
      at &&
      `--x: ${at.x}; --y: ${at.y}; --width: ${at.size}; z-index: ${Math.round(1000 * (1 - Math.min(1, at.size)))}`;
    return html`<li class=${at ? 'placed' : 'unplaced'} style=${style ?? nothing}><button type="button" class="spot" data-aside=${id}
      data-seen=${it.isFound} aria-description=${stateText(ui, it)} @click=${ui.clicks.deciding(() => openThing(ui, place, it))}
      ><span>${lookUp(ui.story.evidence, evidence)?.name}</span>${markView(it)}</button></li>`;
  };
  return html`<ul class="spots ${showsAll ? 'all-shown' : ''}" data-things aria-label=${fillText(label, place.state)}
    ${inertSoon(openThings.length > 0)}>${repeat(things, ({ thing }) => thing.id, itemView)}</ul>`;
}

function wordsView(ui: Ui, place: Place, ids: string[]): unknown {
  const gained = findsAt(place).words;
  const slips = ids.map((id, index) =>
    keyed(
      id,
      html`<span class="slip" ${gained.includes(id) ? flyToNotebook(index, ui.stage.reducedMotion.value) : nothing}
      >${proseView(lookUp(ui.story.words, id)?.text ?? '', place.state)}</span> `,
    ),
  );
  return ids.length > 0 ? html`<p class="slips"><b>${ui.t('search.noted')}</b> ${slips}</p>` : nothing;
}

/** `whatIsLeft` is said as it is put down. */
export function openCloseUp(
  ui: Ui,
  place: Place,
  { things }: SearchPlaceInView,
  whatIsLeft: string,
): CloseUp | undefined {
  const { openThings: path = [] } = ui.scratch.get(place);
  const open = allThings(things).find(({ thing, isFound }) => isFound && thing.id === path.at(-1));
  if (!open) return undefined;
  const { id, evidence, words = [] } = open.thing;
  const act = (it: ThingInView): (() => void) => ui.clicks.deciding(() => openThing(ui, place, it, path));
  const actionView = (it: ThingInView): TemplateResult =>
    html`<button type="button" class="button ${isExhausted(it) ? '' : 'primary'}" data-aside=${it.thing.id} data-seen=${it.isFound}
      aria-description=${stateText(ui, it)} @click=${act(it)}>${iconView(isExhausted(it) ? 'check' : 'eye')}${proseView(it.thing.action ?? '', place.state)}</button>`;
  // It repeats a button, so keys and screen readers pass over it. A painting runs from −100 to 100.
  const onPaintingView = (it: ThingInView): unknown => {
    const { at: [x, y, width] = [], action = '' } = it.thing;
    if (x === undefined || y === undefined || width === undefined) return nothing;
    return html`<span class="placed" aria-hidden="true" style="--x: ${0.5 + x / 200}; --y: ${0.5 + y / 200}; --width: ${width / 200}"
      @click=${act(it)}><span class="spot"><span>${proseView(action, place.state)}</span>${markView(it)}</span></span>`;
  };
  return {
    evidence,
    onPainting: html`<div class="spots">${open.inside.map(onPaintingView)}</div>`,
    footer: html`${wordsView(ui, place, words)}<div class="inner-things">${repeat(open.inside, ({ thing }) => thing.id, actionView)}</div>`,
    close() {
      ui.scratch.change(place, { openThings: path.slice(0, -1) });
      if (path.length === 1) ui.said.value = whatIsLeft;
      // After a click the focus stays on `[data-home]`, where Space presses Done.
      if (ui.scratch.get(place).wasOpenedByKeys) focusAfterDrawing(`[data-aside="${id}"]`);
      else if (path.length > 1) focusCloseUp();
      else focusAfterDrawing('[data-home]');
    },
  };
}
