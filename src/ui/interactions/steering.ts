/** What keys, the gamepad and reading on do to the current question, and to the labels on the picture. */
import { readOn } from '../../systems/commands.ts';
import { type Action, isDirection } from '../../systems/input/shortcuts.ts';
import { stepAmong, stepOf } from '../input/focus.ts';
import type { Ui } from '../ui.ts';
import { answerableView, takeoverAt } from './views.ts';

/** The story and its asides make a ring. False if there are no asides. */
function stepThroughAsides(step: number): boolean {
  const hasAsides = document.querySelector('[data-aside]') !== null;
  return hasAsides && stepAmong(['[data-main=story] [data-home]', '[data-aside]'], step);
}

/** True if the action was theirs. */
export function steerInteraction(ui: Ui, action: Action): boolean {
  const place = ui.reader.place.value;
  if (place && answerableView(ui).steer?.(ui, place, action)) return true;
  const active = document.activeElement ?? document.body;
  const step = stepOf(action);
  if (action === 'look') return stepThroughAsides(step);
  if (takeoverAt(ui)) return false;
  if (isDirection(action) && active.matches('[data-aside]')) return stepThroughAsides(step);
  const isSideways = action === 'left' || action === 'right';
  // Among the choices the arrows go as they always do, and leave for the asides only past either end.
  const atEdge = active.matches(`[data-home], [data-answers] button:${step < 0 ? 'first' : 'last'}-of-type`);
  return isSideways && atEdge && stepThroughAsides(step);
}

/** Space, Enter, Next or a gamepad's A. */
export function readOnInStory(ui: Ui): void {
  const place = ui.reader.place.value;
  if (!place || !answerableView(ui).readOn?.(ui, place)) readOn(ui);
}
