import { type Signal, signal } from '@preact/signals-core';
import type { Dialog } from '../../systems/dialogs.ts';
import type { Uses } from '../ui.ts';

const FIRST_ROWS = 30;
const ROWS_A_STEP = 40;
/** Leaves time for a frame, and for input, between steps. */
const STEP = 20;

const drawn = new WeakMap<Dialog, { count: Signal<number>; isGrowing: boolean }>();

/** The rows of a dialog's list to draw now. It opens with the first few, and the rest follow a step at a time. */
export function rowsSoFar<Row>(
  { dialogs, clock }: Uses<'dialogs' | 'clock'>,
  name: Dialog['name'],
  rows: Row[],
): Row[] {
  const dialog = dialogs.stack.value.find((it) => it.name === name);
  if (!dialog) return [];
  const list = drawn.get(dialog) ?? { count: signal(FIRST_ROWS), isGrowing: false };
  drawn.set(dialog, list);
  if (list.count.value < rows.length && !list.isGrowing) {
    list.isGrowing = true;
    clock.after(STEP, () => {
      list.isGrowing = false;
      list.count.value += ROWS_A_STEP;
    });
  }
  return rows.slice(0, list.count.value);
}
