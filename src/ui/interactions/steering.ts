/** What keys and the gamepad do to asides and sentences. */
import { type Action, isDirection } from '../../systems/input/shortcuts.ts';
import { focusOn } from '../input/focus.ts';
import { askForHint, type Needs, saySentence, stepBlank } from './sentence-commands.ts';

function find(selector: string): HTMLElement | null {
  return document.querySelector<HTMLElement>(`[data-main=story] ${selector}`);
}

/** The asides and the story itself make a ring. False if there are none. */
function stepThroughAsides(active: Element, step: number): boolean {
  const asides = [...document.querySelectorAll<HTMLElement>('[data-aside]')];
  const ring = [find('[data-home]'), ...asides];
  const at = asides.indexOf(active as HTMLElement) + 1;
  if (asides.length > 0) focusOn(ring.at((at + step) % ring.length));
  return asides.length > 0;
}

function steerSentence(ui: Needs, action: Action, active: Element): boolean {
  const isAtRest = active.matches('.sentence');
  if (typeof action === 'number') document.querySelectorAll<HTMLElement>('[data-word]')[action - 1]?.click();
  else if (action === 'hint') askForHint(ui);
  else if (action === 'confirm') saySentence(ui);
  else if (isAtRest && (action === 'left' || action === 'right')) stepBlank(ui, action === 'left' ? -1 : 1);
  else if (isAtRest && action === 'down') focusOn(find('[data-word]') ?? find('.sentence-buttons button'));
  else if (isAtRest && action === 'up') return stepThroughAsides(active, 1);
  else if (action === 'up' && active.matches('[data-blank]')) focusOn(find('.sentence'));
  else return false;
  return true;
}

/** True if the action was theirs. */
export function steerInteraction(ui: Needs, action: Action): boolean {
  const active = document.activeElement ?? document.body;
  const step = action === 'left' || action === 'up' ? -1 : 1;
  if (action === 'look' || (isDirection(action) && active.matches('[data-aside]')))
    return stepThroughAsides(active, step);
  if (ui.reader.waiting.value === 'sentence') return steerSentence(ui, action, active);
  const isSideways = action === 'left' || action === 'right';
  // Among the choices the arrows go as they always do, and leave for the asides only past either end.
  const atEdge = active.matches(`[data-home], [data-answers] button:${step < 0 ? 'first' : 'last'}-of-type`);
  return isSideways && atEdge && stepThroughAsides(active, step);
}
