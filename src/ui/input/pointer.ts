/** What a mouse or a thumb does. Every press passes the click guard before any view hears of it. */
import { readOnInStory } from '../interactions/steering.ts';
import { takeoverAt } from '../interactions/views.ts';
import type { Ui, Uses } from '../ui.ts';
import type { Aim } from './click-guard.ts';
import { CONTROLS, topLayer } from './focus.ts';

type Needs = Uses<'t' | 'reader' | 'pacing' | 'dialogs' | 'notices' | 'clicks'>;

/** A press that moves further than this, in pixels, is a drag. */
const DRAG = 6;
/** Someone whose presses have been ignored this often in a row is told why, once. */
const PATIENCE = 4;

function aimOf(element: Element): Aim {
  const layer = topLayer();
  const control = element.closest('label')?.control ?? element.closest(`${CONTROLS}, a, summary`);
  const reads =
    layer.matches('[data-main=story]') && (control ? control.matches('[data-next]') : !document.body.dataset.view);
  return { layer, target: control ?? layer, reads };
}

function isOnBackdrop({ target, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

export function hasSelection(): boolean {
  return getSelection()?.isCollapsed === false;
}

function guardClicks({ clicks, notices, t }: Needs): void {
  let ignored = 0;
  let hasExplained = false;
  const capture = { capture: true };
  addEventListener('pointerdown', (event) => clicks.notePress(event), capture);
  addEventListener('pointermove', (event) => clicks.noteMouse(event), capture);
  addEventListener('keydown', () => clicks.forget(), capture);
  // Sliders, lists and fields act as the button goes down.
  const holdBack = (event: MouseEvent): void => {
    if (clicks.isStray(event, aimOf(event.target as Element))) event.preventDefault();
  };
  const admit = (event: MouseEvent): void => {
    const aim = aimOf(event.target as Element);
    ignored = clicks.admit(event, aim) ? 0 : ignored + 1;
    if (ignored === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (ignored < PATIENCE || hasExplained || aim.reads) return;
    hasExplained = true;
    notices.post({ icon: 'eye', heading: t('controls.strayHeading'), text: t('controls.stray') });
  };
  addEventListener('mousedown', holdBack, capture);
  addEventListener('click', admit, capture);
}

/** Tells the guard when Next gives way with no press. It hears of the change before the page is drawn again. */
function watchNext({ reader, clicks }: Needs): void {
  let press: Event | undefined;
  const note = (event: Event): void => {
    press = event;
  };
  for (const type of ['keydown', 'click', 'wheel']) addEventListener(type, note, { capture: true, passive: true });
  reader.waiting.subscribe((waiting) => {
    const isByPress = press !== undefined && press.eventPhase !== Event.NONE;
    const next = !isByPress && waiting !== 'typing' && waiting !== 'line' && document.querySelector('[data-next]');
    if (next) clicks.noteNextReplaced(aimOf(next), next.getBoundingClientRect(), performance.now());
  });
}

/** In the story a press leaves the focus where Space goes on reading. Only a drag selects: quick clicks are reading. */
function keepFocusWithStory(event: MouseEvent): void {
  const element = event.target as Element;
  if (!element.closest('[data-main=story]') || element.closest('input')) return;
  if (!element.closest('[data-text-box]') || event.detail > 1) event.preventDefault();
  const home = element.closest('[data-close-up]') ? '[data-close-up] [data-title]' : '[data-main=story] [data-home]';
  document.querySelector<HTMLElement>(home)?.focus({ preventScroll: true });
}

export function listenToPointer(ui: Ui): void {
  const { dialogs, clicks } = ui;
  let began = { x: 0, y: 0, onBackdrop: false, withSelection: false };
  guardClicks(ui);
  watchNext(ui);
  addEventListener('pointerdown', (event) => {
    began = { x: event.clientX, y: event.clientY, onBackdrop: isOnBackdrop(event), withSelection: hasSelection() };
  });
  addEventListener('mousedown', keepFocusWithStory);
  addEventListener('click', (event) => {
    if (began.onBackdrop && isOnBackdrop(event)) dialogs.close();
    // The path, since a button that has done its work may have left the page.
    const isWithin = (selector: string): boolean =>
      event.composedPath().some((part) => part instanceof Element && part.matches(selector));
    if (!isWithin('[data-main=story]') || isWithin('form')) return;
    const isDrag = Math.hypot(event.clientX - began.x, event.clientY - began.y) > DRAG;
    if (event.detail === 0 && isWithin('button')) return;
    if (isDrag && hasSelection()) return;
    if (hasSelection()) getSelection()?.removeAllRanges();
    if (isWithin('[data-picture], [data-page]') && !isWithin('button') && !began.withSelection && !takeoverAt(ui))
      readOnInStory(ui);
  });
  addEventListener('contextmenu', (event) => {
    const element = event.target as Element;
    const closes = isOnBackdrop(event) || element.closest('[data-dialog=picture]');
    // A long touch does not open the game's menu, and with Shift the browser's own opens.
    if (clicks.byTouch || event.shiftKey || !(closes || element.closest('[data-picture]'))) return;
    event.preventDefault();
    if (closes) dialogs.close();
    else dialogs.open('pause');
  });
}
