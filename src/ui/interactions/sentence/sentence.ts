/** A sentence to complete, in the notebook. Look around turns to its case's search. */
import { html } from 'lit-html';
import { specOf } from '../../../engine/interactions/question.ts';
import type { Sentence } from '../../../engine/interactions/sentence.ts';
import type { Action } from '../../../systems/input/shortcuts.ts';
import { cluesFor } from '../../../systems/reading/cases.ts';
import type { Place } from '../../../systems/reading/reader.ts';
import { focusAfterDrawing, focusOn, stepAmong, stepOf } from '../../input/focus.ts';
import { buttonView } from '../../parts/buttons.ts';
import type { Ui } from '../../ui.ts';
import { enlargedClue, steerCloseUp } from '../notebook/clue.ts';
import { coverView } from '../notebook/cover.ts';
import { leaveView } from '../notebook/parts.ts';
import { type Search, searchPicture, searchTakeover, steerSearch } from '../search/search.ts';
import type { InteractionView } from '../view.ts';
import { cluesPageView } from './clues-page.ts';
import { askForHint, saySentence, stepBlank } from './commands.ts';
import { writingPageView } from './writing-page.ts';
import './sentence.css';

function searchFrom({ scratch }: Ui, place: Place): Search | undefined {
  const caseId = specOf(place.question, 'sentence')?.case;
  if (!caseId || !scratch.get(place).isSearching) return undefined;
  const leave = (): void => scratch.change(place, { isSearching: false, openThings: [] });
  return { caseId, leave, openNotebook: leave };
}

function notebookView(ui: Ui, place: Place, sentence: Sentence): unknown {
  const { t, scratch } = ui;
  const { showsClues = false } = scratch.get(place);
  const count = cluesFor(ui.story, place, sentence.case).current.length + place.asides.length;
  const tab = (label: unknown, isClues: boolean): unknown =>
    buttonView(label, () => scratch.change(place, { showsClues: isClues }), {
      look: 'page-tab',
      pressed: showsClues === isClues,
    });
  return coverView(ui, place, {
    look: showsClues ? 'at-clues' : 'at-sentence',
    head: html`${tab(t('notebook.sentence'), false)}${tab(html`${t('sentence.clues')} <b aria-hidden="true">${t.number(count)}</b>`, true)}
      ${ui.settings.value.singleKeys ? html`<small class="keys">${t('sentence.keys')}</small>` : ''}${leaveView(ui, place)}`,
    pages: [writingPageView(ui, place, sentence), cluesPageView(ui, place, sentence)],
  });
}

function steerNotebook(ui: Ui, place: Place, action: Action): boolean {
  const active = document.activeElement ?? document.body;
  const isAtHome = active.matches('[data-home]');
  const isSideways = action === 'left' || action === 'right';
  const words = document.querySelectorAll<HTMLElement>('[data-word]');
  if (typeof action === 'number') words[action - 1]?.click();
  else if (action === 'hint') askForHint(ui);
  else if (action === 'confirm' && isAtHome) saySentence(ui);
  else if (action === 'look' && !active.matches('[data-aside]')) {
    const isAtClues = active.matches('[data-clue], [data-enlarge]');
    ui.scratch.change(place, { showsClues: !isAtClues });
    focusAfterDrawing(...(isAtClues ? [] : ['[data-aside]', '[data-clue]', '[data-enlarge]']), '[data-home]');
  } else if (isAtHome && isSideways) stepBlank(ui, stepOf(action));
  else if (isAtHome && action === 'down' && words[0]) focusOn(words[0]);
  // The arrows wrap from one row of words to the next, and after the last row they leave the list.
  else if (isSideways && active.matches('[data-word]:not(:last-child)'))
    return stepAmong(['[data-word]'], stepOf(action));
  else if (isSideways && active.matches(`[data-clue]:not(:${action === 'left' ? 'first' : 'last'}-child)`))
    return stepAmong(['[data-clue]'], stepOf(action));
  else return false;
  return true;
}

export const SENTENCE: InteractionView = {
  takeover(ui, place) {
    const [search, sentence] = [searchFrom(ui, place), specOf(place.question, 'sentence')];
    if (search) return searchTakeover(ui, place, search);
    return sentence && { name: 'notebook', body: () => notebookView(ui, place, sentence) };
  },
  picture(ui, place) {
    const search = searchFrom(ui, place);
    return search && searchPicture(ui, place, search);
  },
  steer(ui, place, action) {
    const [search, enlarged] = [searchFrom(ui, place), enlargedClue(ui, place)];
    if (search) return steerSearch(ui, place, search, action);
    return enlarged ? steerCloseUp(enlarged, action) : steerNotebook(ui, place, action);
  },
  ignoresSpace: (ui, place) => !searchFrom(ui, place) && !enlargedClue(ui, place),
};
