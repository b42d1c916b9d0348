import { browserHistory } from '../../platform/browser-history.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { leaveFor } from '../../systems/commands.ts';
import { followBackButton } from '../../systems/input/back-button.ts';
import type { Ui } from '../ui.ts';
import { listenToGamepads } from './gamepad.ts';
import { holdControlToSkip } from './hold-to-skip.ts';
import { listenToKeyboard } from './keyboard.ts';
import { perform } from './perform.ts';
import { listenToPointer } from './pointer.ts';
import { listenToWheel } from './wheel.ts';

/** Back does what Esc does, but that it leaves the story, which Esc only pauses. */
function closeTopLayer(ui: Ui): void {
  if (ui.router.screen.value === 'story' && !ui.dialogs.top) leaveFor(ui, 'menu');
  else perform(ui, 'cancel');
}

export function listenToPlayer(ui: Ui): void {
  listenToKeyboard(ui);
  holdControlToSkip(ui);
  listenToPointer(ui);
  listenToWheel(ui);
  listenToGamepads(ui);
  // A frame shares its history with the page around it.
  if (window.top === window) followBackButton(ui, browserHistory, () => closeTopLayer(ui));
  keepAwake(ui.pacing.isHandsFree);
}
