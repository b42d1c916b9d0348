import { WheelSteps } from '../../systems/input/wheel-steps.ts';
import { readOnInStory } from '../interactions/steering.ts';
import { takeoverAt } from '../interactions/views.ts';
import type { Ui } from '../ui.ts';

/** Some browsers count in lines or pages. */
const PIXELS_A_LINE = 33;

/** Over the picture the wheel reads on and back. Everywhere else it scrolls. */
export function listenToWheel(ui: Ui): void {
  const steps = new WheelSteps();
  const turn = (event: WheelEvent): void => {
    const { target, ctrlKey, deltaX, deltaY, deltaMode, timeStamp } = event;
    // With Ctrl it zooms. Without the focus, the player is in another window or on the page around a frame.
    if (ctrlKey || !document.hasFocus() || Math.abs(deltaY) <= Math.abs(deltaX)) return;
    if (!(target as Element).closest('[data-picture]') || takeoverAt(ui)) return;
    event.preventDefault();
    const step = steps.read(deltaMode === event.DOM_DELTA_PIXEL ? deltaY : deltaY * PIXELS_A_LINE, timeStamp);
    if (step > 0) readOnInStory(ui);
    else if (step < 0) ui.reader.back();
  };
  addEventListener('wheel', turn, { passive: false });
}
