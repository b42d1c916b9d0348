import { PadPresses } from '../../systems/input/pad-presses.ts';
import { type Action, isDirection } from '../../systems/input/shortcuts.ts';
import type { Ui } from '../ui.ts';
import { focusedControl } from './focus.ts';
import { leftOverCheck } from './left-over.ts';
import { perform } from './perform.ts';

/** Does for a slider or a list what the browser does for the arrow keys. */
function adjust(control: HTMLElement | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  return true;
}

function press(ui: Ui, action: Action): void {
  const control = focusedControl();
  document.documentElement.classList.add('gamepad');
  if (isDirection(action)) {
    if (!((action === 'left' || action === 'right') && adjust(control, action === 'left' ? -1 : 1)))
      perform(ui, action);
  } else if (action !== 'confirm' || !control) perform(ui, action);
  // In the story's field it does nothing, so that one press too many hands in no answer.
  else if (!control.matches('[type=text]')) control.click();
}

/** Gamepads have no events for their buttons, so they are read on each frame while one is connected. */
export function listenToGamepads(ui: Ui): void {
  const presses = new PadPresses();
  const isPressTooMany = leftOverCheck(ui);
  let frame = 0;
  const poll = (): void => {
    cancelAnimationFrame(frame);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const actions = presses.read(pads, performance.now());
    // Every visible window hears a gamepad, even while the player is using it in another.
    for (const action of document.hasFocus() ? actions : []) {
      const isInField = focusedControl()?.matches('[type=text]');
      if (!isPressTooMany(action === 'confirm' && !isInField)) press(ui, action);
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', poll);
  // A frame that may not use gamepads throws here, and nothing else depends on it.
  Promise.resolve()
    .then(poll)
    .catch(() => undefined);
}
