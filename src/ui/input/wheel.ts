import { readOn } from '../../systems/commands.ts';
import { WheelSteps } from '../../systems/input/wheel-steps.ts';
import type { Uses } from '../ui.ts';

/** Some browsers count in lines or pages. */
const PIXELS_A_LINE = 33;

/** Over the picture the wheel reads on and back. Everywhere else it scrolls. */
export function listenToWheel(ui: Uses<'reader' | 'pacing'>): void {
  const steps = new WheelSteps();
  const turn = (event: WheelEvent): void => {
    const { target, ctrlKey, deltaX, deltaY, deltaMode, timeStamp } = event;
    // With Ctrl it zooms. In a frame that is not being played, it is scrolling the page around it.
    const isElsewhere = window.top !== window && !document.hasFocus();
    if (ctrlKey || isElsewhere || Math.abs(deltaY) <= Math.abs(deltaX)) return;
    if (!(target as Element).closest('[data-picture]')) return;
    event.preventDefault();
    const step = steps.read(deltaMode === event.DOM_DELTA_PIXEL ? deltaY : deltaY * PIXELS_A_LINE, timeStamp);
    if (step > 0) readOn(ui);
    else if (step < 0) ui.reader.back();
  };
  addEventListener('wheel', turn, { passive: false });
}
