/** The search: a case's picture, cleared of people, with things to find by eye. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { WIDE } from '../../../engine/direction/types.ts';
import { specOf } from '../../../engine/interactions/question.ts';
import {
  allThings,
  placesInView,
  type SearchPlaceInView,
  type ThingInView,
} from '../../../engine/interactions/search.ts';
import { exchangesOn } from '../../../engine/run.ts';
import { fillText } from '../../../engine/text.ts';
import { answer } from '../../../systems/commands.ts';
import { type Action, isDirection } from '../../../systems/input/shortcuts.ts';
import { pictureOf, stagingOn } from '../../../systems/pictures.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import type { Picture } from '../../../systems/stage-feed.ts';
import { openCasebook } from '../../dialogs/casebook.ts';
import { focusAfterDrawing, stepAmong, stepOf } from '../../input/focus.ts';
import { buttonView } from '../../parts/buttons.ts';
import { iconView } from '../../parts/icon.ts';
import { inertSoon } from '../../parts/lingering.ts';
import type { Ui } from '../../ui.ts';
import { closeUpView, steerCloseUp } from '../notebook/clue.ts';
import { actionView } from '../notebook/parts.ts';
import { thingView } from '../thing.ts';
import type { InteractionView, Takeover } from '../view.ts';
import { markView, openCloseUp, openThing, thingsView } from './things.ts';
import './search.css';

export interface Search {
  caseId: string;
  leave(): void;
  openNotebook(): void;
}

/** A second Space this soon is the pace of reading, and no wish to leave. */
const REACTION = 600;

function placesOf(
  { story, scratch }: Ui,
  place: Place,
  { caseId }: Search,
): { all: SearchPlaceInView[]; here?: SearchPlaceInView } {
  const all = placesInView(story, caseId, place.state);
  return { all, here: all[scratch.get(place).placeIndex ?? 0] ?? all[0] };
}

export function searchPicture(ui: Ui, place: Place, search: Search): Picture | undefined {
  const bg = placesOf(ui, place, search).here?.place.bg;
  if (!bg) return undefined;
  const staging = { ...stagingOn(ui.story, place), bg, cast: [], shot: WIDE };
  return { ...pictureOf(ui.story, place.run.book, staging, place.state), blazing: false };
}

/** A slot for each thing. It repeats the picture's list, so keys and screen readers pass over it. */
function trayView(ui: Ui, place: Place, { things }: SearchPlaceInView): TemplateResult {
  const slotsOf = (it: ThingInView, holders: string[]): TemplateResult[] => [
    html`<span @click=${() => openThing(ui, place, it, holders)}>${thingView(ui, place, it.thing.evidence, 'small')}${it.inside.length > 0 ? markView(it) : nothing}</span>`,
    ...it.inside.filter(({ isFound }) => isFound).flatMap((inner) => slotsOf(inner, [...holders, it.thing.id])),
  ];
  const found = things.filter(({ isFound }) => isFound).flatMap((it) => slotsOf(it, []));
  const empty = Array.from({ length: allThings(things).length - found.length }, () => html`<i></i>`);
  return html`<div class="tray" aria-hidden="true">${found}${empty}</div>`;
}

function placesView(ui: Ui, place: Place, all: SearchPlaceInView[], here: SearchPlaceInView): unknown {
  const tabView = (it: SearchPlaceInView, placeIndex: number): unknown => {
    const label = fillText(it.place.label, place.state);
    const go = (): void => {
      ui.scratch.change(place, { placeIndex });
      // The things come before these buttons, so Tab would lead away from them.
      if (document.activeElement?.matches(':focus-visible')) focusAfterDrawing('[data-picture] [data-home]');
    };
    const name = `${label}. ${ui.t('search.left', { count: it.left })}`;
    return buttonView(html`${label} <b>${it.left > 0 ? ui.t.number(it.left) : iconView('check')}</b>`, go, {
      look: 'button tab',
      pressed: it === here,
      name,
    });
  };
  return all.length > 1
    ? html`<div class="places" role="group" aria-label=${ui.t('search.places')}>${all.map(tabView)}</div>`
    : nothing;
}

function countText({ t }: Ui, all: SearchPlaceInView[], here: SearchPlaceInView): string {
  return here.left === 0 && all.some(({ left }) => left > 0)
    ? t('search.elsewhere')
    : t('search.left', { count: here.left });
}

/** The focus rests just before the things, so that Tab or a screen reader's Down comes to them first. */
function overPictureView(ui: Ui, place: Place, all: SearchPlaceInView[], here: SearchPlaceInView): TemplateResult {
  return html`<div>
    <div class="unseen" tabindex="-1" data-home>${fillText(here.place.label, place.state)}. ${countText(ui, all, here)}</div>
    ${thingsView(ui, place, here)}
  </div>`;
}

function barView(
  ui: Ui,
  place: Place,
  search: Search,
  all: SearchPlaceInView[],
  here: SearchPlaceInView,
): TemplateResult {
  const { t, scratch } = ui;
  const { showsAll = false } = scratch.get(place);
  const closeUp = openCloseUp(ui, place, here, countText(ui, all, here));
  const isAllFound = all.every(({ left }) => left === 0);
  const hasBegun = here.things.some(({ isFound }) => isFound);
  const showAll = (): void => scratch.change(place, { showsAll: !showsAll });
  return html`<div class="search-bar" data-search ${inertSoon(!!closeUp)}>
      <h2 id="scene-title" class="unseen">${place.scene.title}</h2>
      <p class="search-count">
        <span class="eyebrow">${fillText(here.place.label, place.state)}</span> <b>${countText(ui, all, here)}</b>
        ${hasBegun ? nothing : html`<small>${t('search.lesson')}</small>`}
      </p>
      ${placesView(ui, place, all, here)}${trayView(ui, place, here)}
      <div class="search-buttons">
        <button type="button" class="button" data-notebook @click=${search.openNotebook}>${iconView('book')}${t('search.notebook')}</button>
        ${buttonView(html`${iconView('eye')}${t('search.showAll')}`, showAll, { look: 'button tab', pressed: showsAll })}
        ${actionView(ui, t('search.done'), search.leave, isAllFound ? 'done primary' : 'done')}
      </div>
    </div>
    ${closeUpView(ui, place, closeUp)}`;
}

export function searchTakeover(ui: Ui, place: Place, search: Search): Takeover | undefined {
  const { all, here } = placesOf(ui, place, search);
  return (
    here && {
      name: 'search',
      body: () => barView(ui, place, search, all, here),
      overPicture: () => overPictureView(ui, place, all, here),
    }
  );
}

export function steerSearch(ui: Ui, place: Place, search: Search, action: Action): boolean {
  const { all, here } = placesOf(ui, place, search);
  const closeUp = here && openCloseUp(ui, place, here, countText(ui, all, here));
  if (closeUp) return steerCloseUp(closeUp, action);
  const { showsAll, searchOpenedAt = -Infinity } = ui.scratch.get(place);
  if (isDirection(action) || action === 'look')
    stepAmong(['[data-picture] [data-home]', '[data-things] button', '[data-search] button'], stepOf(action));
  else if (action === 'hint') ui.scratch.change(place, { showsAll: !showsAll });
  else if (action !== 'confirm') return false;
  else if (ui.clock.now() - searchOpenedAt >= REACTION) search.leave();
  return true;
}

/** Its line is read first, and reading on opens it. A save made after a find opens in it. */
function searchAmongLines(ui: Ui, place: Place): Search | undefined {
  const { isSearching = exchangesOn(place).length > 0 } = ui.scratch.get(place);
  const leave = (): void => {
    ui.scratch.change(place, { isSearching: undefined });
    answer(ui, { type: 'continue' });
  };
  return isSearching
    ? { caseId: specOf(place.question, 'search') ?? '', leave, openNotebook: () => openCasebook(ui, 'case') }
    : undefined;
}

export const SEARCH: InteractionView = {
  takeover(ui, place) {
    const search = searchAmongLines(ui, place);
    return search && searchTakeover(ui, place, search);
  },
  picture(ui, place) {
    const search = searchAmongLines(ui, place);
    return search && searchPicture(ui, place, search);
  },
  steer(ui, place, action) {
    const search = searchAmongLines(ui, place);
    return !!search && steerSearch(ui, place, search, action);
  },
  readOn(ui, place) {
    const hasPlaces = placesInView(ui.story, specOf(place.question, 'search'), place.state).length > 0;
    if (hasPlaces) ui.scratch.change(place, { isSearching: true, searchOpenedAt: ui.clock.now(), openThings: [] });
    return hasPlaces;
  },
};
