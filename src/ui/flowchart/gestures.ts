import type { ScreenPoint } from '../../systems/stage-feed.ts';
import type { ChartCamera } from './camera.ts';

/** A press that moves further than this is a drag, and opens no star. */
const CLICK_PIXELS = 6;
const PIXELS_PER_LINE = 32;

function fromMiddle({ clientX, clientY, currentTarget }: MouseEvent): ScreenPoint {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

/** The point between the fingers, and how far apart they are. */
function gripOf(pointers: Map<number, ScreenPoint>): ScreenPoint & { spread: number } {
  const [a = { x: 0, y: 0 }, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Listens on the chart for drags, pinches and the wheel. */
export function listenForGestures(chart: HTMLElement, camera: ChartCamera): void {
  const pointers = new Map<number, ScreenPoint>();
  let travelled = 0;

  chart.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) pointers.clear();
    if (pointers.size === 0) travelled = 0;
    pointers.set(event.pointerId, fromMiddle(event));
  });
  chart.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId) || event.buttons === 0) return;
    const before = gripOf(pointers);
    const after = gripOf(pointers.set(event.pointerId, fromMiddle(event)));
    const by = { x: after.x - before.x, y: after.y - before.y };
    travelled += Math.hypot(by.x, by.y);
    // Capturing also sends the click that ends a drag to the chart, and not to the star under the pointer.
    if (travelled > CLICK_PIXELS) chart.setPointerCapture(event.pointerId);
    camera.drag(by);
    if (before.spread > 0) camera.scale((camera.view.zoom * after.spread) / before.spread, after);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    chart.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
  }
  chart.addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    // A pinch on a trackpad comes as a wheel with Ctrl, in much smaller steps.
    camera.scale(camera.view.zoom * Math.exp(-pixels / (event.ctrlKey ? 150 : 700)), fromMiddle(event));
  });
}
