import type { Arrow } from '../../systems/input/shortcuts.ts';
import { CONTROLS, focusOn, scrollLayer, topLayer } from './focus.ts';

/** How far `to` lies in this direction, with sideways distance counting triple; Infinity if it lies elsewhere. */
function distance(from: DOMRect, to: DOMRect, direction: Arrow): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  const isVertical = direction === 'up' || direction === 'down';
  const [low, high] = isVertical ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const aside = Math.max(0, to[low] - from[high], from[low] - to[high]);
  return ahead[direction] < -4 ? Infinity : ahead[direction] + 3 * aside + Math.abs(to[low] - from[low]) / 50;
}

function nearest(root: Element | null, active: Element, direction: Arrow): HTMLElement | undefined {
  const from = active.getBoundingClientRect();
  return [...(root?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])]
    .filter((control) => control !== active && control.getClientRects().length > 0)
    .filter((control) => getComputedStyle(control).visibility === 'visible')
    .map((control) => ({ control, far: distance(from, control.getBoundingClientRect(), direction) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far)[0]?.control;
}

/** Moves to the nearest control that way. It keeps within a scroller or the chart, and scrolls through long text. */
export function focusToward(direction: Arrow): void {
  const layer = topLayer();
  const active = document.activeElement ?? layer;
  const area = active.closest('[data-scrolls], [data-walk]');
  const isVertical = direction === 'up' || direction === 'down';
  const within = area === active ? area.querySelector<HTMLElement>(CONTROLS) : nearest(area, active, direction);
  if (within) focusOn(within);
  else if (!(isVertical && scrollLayer(direction))) focusOn(nearest(layer, active, direction));
}
