import { batch } from '@preact/signals-core';
import { booksInOrder } from '../../engine/story.ts';
import { enterStory } from '../../systems/commands.ts';
import type { Action, Zoom } from '../../systems/input/shortcuts.ts';
import type { Uses } from '../ui.ts';
import type { Chart } from './chart.ts';

const ZOOMS: Partial<Record<Action, Zoom>> = {
  zoomIn: 'zoomIn',
  pageDown: 'zoomIn',
  zoomOut: 'zoomOut',
  pageUp: 'zoomOut',
  zoomReset: 'zoomReset',
};

/** Carries out a key or a gamepad button that means something of its own on the chart. False if it does not. */
export function steerChart(ui: Uses<'story' | 'router' | 'dialogs' | 'reader'>, chart: Chart, action: Action): boolean {
  const books = booksInOrder(ui.story);
  const at = books.findIndex(({ id }) => id === chart.book.value);
  const turned =
    action === 'back' || action === 'skip' ? books.at((at + (action === 'back' ? -1 : 1)) % books.length) : undefined;
  const book = typeof action === 'number' ? books[action - 1] : turned;
  const zoom = ZOOMS[action];
  const run = chart.interrupted.value;
  if (zoom) chart.camera.step(zoom, chart.inHand.value);
  else if (book) {
    chart.show(book.id);
    chart.moveTo(chart.inHand.value);
  } else if (run && (action === 'cancel' || action === 'menu')) {
    // Esc goes back to the menu that the chart was opened from.
    batch(() => {
      enterStory(ui, run, 'load');
      ui.dialogs.open('pause');
    });
  } else return false;
  return true;
}
