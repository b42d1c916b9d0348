import { lookUp } from '../../engine/story.ts';
import { type Action, actionForKey, isScroll, letterForKey, mayRepeat } from '../../systems/input/shortcuts.ts';
import { answerableView, takeoverAt } from '../interactions/views.ts';
import type { Ui } from '../ui.ts';
import { focusedControl } from './focus.ts';
import { leftOverCheck } from './left-over.ts';
import { perform } from './perform.ts';

/** Whether the focused control uses this key itself. */
function belongsTo(control: HTMLElement | null, action: Action, event: KeyboardEvent): boolean {
  if (!control || action === 'cancel' || event.ctrlKey || event.metaKey) return false;
  if (control.matches('textarea')) return true;
  // A closed list changes by Left and Right, as a slider does. The keys that move through the page go on doing so.
  if (control.matches('select')) return action !== 'up' && action !== 'down' && !isScroll(action);
  if (control.matches('[type=text]')) return !['up', 'down', 'pageUp', 'pageDown'].includes(String(action));
  if (action === 'confirm') return !control.matches('[data-next], [type=range]');
  if (control.matches('[type=range]') && (action === 'top' || action === 'bottom')) return true;
  if (control.matches('[type=range], [type=radio]')) return action === 'left' || action === 'right';
  return false;
}

/** A Space or Enter left over from reading must not land in the field, or press the button, that has just appeared. */
function isLeftOver(control: HTMLElement | null, { key, repeat }: KeyboardEvent): boolean {
  if (control instanceof HTMLTextAreaElement) return false;
  return repeat || (key === ' ' && control instanceof HTMLInputElement && control.selectionStart === 0);
}

export function listenToKeyboard(ui: Ui): void {
  let pressedOn: HTMLElement | null = null;
  const isEnterTooMany = leftOverCheck(ui);
  addEventListener('keydown', (event) => {
    if (event.isComposing || event.keyCode === 229) return;
    document.documentElement.classList.remove('gamepad');
    const control = focusedControl();
    if (!event.repeat) pressedOn = control;
    // A key still held from going back, or from choosing, must not type into the field that it brought up.
    else if (control !== pressedOn && control?.matches('[type=text]') && event.key !== 'Tab') {
      event.preventDefault();
      return;
    }
    if (!event.repeat && isEnterTooMany(event.key === 'Enter')) {
      event.preventDefault();
      return;
    }
    const action = actionForKey(event, ui.settings.value.singleKeys);
    const place = ui.dialogs.top || ui.router.screen.value !== 'story' ? null : ui.reader.place.value;
    const view = answerableView(ui);
    if (action === null) {
      if (place && !event.repeat)
        lookUp(view.letters ?? {}, letterForKey(event, ui.settings.value.singleKeys))?.(ui, place);
      return;
    }
    if (belongsTo(control, action, event)) {
      if (action === 'confirm' && isLeftOver(control, event)) event.preventDefault();
      return;
    }
    // Otherwise Space, arrows and paging keys would scroll the page around an itch.io frame.
    event.preventDefault();
    if (event.key === ' ' && place) {
      // Space is for reading. One too many must answer nothing, and one held down must pass nothing by.
      if (view.ignoresSpace?.(ui, place) || (event.repeat && (view.readOn || takeoverAt(ui)))) return;
    }
    if (!event.repeat || mayRepeat(action) || event.key === ' ') perform(ui, action);
  });
  // Firefox clicks a focused button when Space comes up, whatever was done when it went down.
  addEventListener('keyup', (event) => {
    if (event.key === ' ' && focusedControl()?.matches('[data-next]')) event.preventDefault();
  });
}
