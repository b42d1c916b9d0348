/** Carries out what a key or a gamepad button asks for, on whichever screen or dialog is showing. */
import { leaveFor, quickSave } from '../../systems/commands.ts';
import { type Action, type Arrow, isDirection, isScroll, type StoryAction } from '../../systems/input/shortcuts.ts';
import { readOnInStory, steerInteraction } from '../interactions/steering.ts';
import { toggleFullscreen } from '../page/fullscreen.ts';
import { toggleMute } from '../parts/buttons.ts';
import { switchLayout } from '../story/layout.ts';
import type { Ui, Uses } from '../ui.ts';
import { CONTROLS, focusOn, scrollLayer, topLayer } from './focus.ts';
import { focusToward } from './focus-toward.ts';

type Needs = Uses<
  'story' | 't' | 'stage' | 'unlocks' | 'saves' | 'dialogs' | 'notices' | 'reader' | 'interfaceSounds' | 'collections'
>;

/** A screen reader ignores what a live region holds as it appears. */
const DIALOG_SETTLING = 500;

const STORY_ACTIONS: Record<StoryAction, (ui: Ui) => unknown> = {
  back: ({ reader }) => reader.back(),
  log: ({ dialogs }) => dialogs.open('log'),
  casebook: ({ dialogs }) => dialogs.open('casebook'),
  auto: ({ pacing }) => pacing.toggle('auto'),
  skip: ({ pacing }) => pacing.toggle('skip'),
  quickSave,
  layout: switchLayout,
  // A puzzle takes this key first. Anywhere else there is no hint to give, and it hides the interface.
  hint: ({ dialogs }) => dialogs.open({ name: 'picture' }),
};

function choiceButtons(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-answers] button')];
}

/** The choices, or the field with its buttons: a ring that the arrows go round in order. */
function ringAround(active: HTMLElement): HTMLElement[] {
  const controls = active.closest('[data-answers], form')?.querySelectorAll<HTMLElement>(CONTROLS) ?? [];
  return [...controls].filter((control) => control.getClientRects().length > 0);
}

function moveInStory(direction: Arrow): void {
  const active = document.activeElement as HTMLElement;
  const ring = ringAround(active);
  const step = direction === 'down' || direction === 'right' ? 1 : -1;
  if (ring.length > 0) {
    const at = ring.indexOf(active);
    focusOn(ring.at(at < 0 ? Math.min(0, step) : (at + step) % ring.length));
  } else if (!active.matches('[data-next]')) focusToward(direction);
  else if (direction === 'up' || direction === 'down') scrollLayer(direction);
}

function performInStory(ui: Ui, action: Action): void {
  if (steerInteraction(ui, action)) return;
  const isReading = ui.reader.waiting.value === 'typing' || ui.reader.waiting.value === 'line';
  if (typeof action === 'number') choiceButtons()[action - 1]?.click();
  else if (isDirection(action)) moveInStory(action);
  else if (action === 'cancel' || action === 'menu') ui.dialogs.open('pause');
  else if (action === 'confirm' && isReading) readOnInStory(ui);
  else if (action === 'confirm') scrollLayer('pageDown');
  else if (action in STORY_ACTIONS) STORY_ACTIONS[action as StoryAction](ui);
}

function performInDialog(ui: Needs, action: Action): void {
  const { dialogs } = ui;
  const { top } = dialogs;
  const gallery = ui.collections.content;
  // The key that opened a dialog closes it again.
  if (action === 'cancel' || (action === 'menu' ? 'pause' : action) === top?.name) dialogs.close();
  else if (action === 'quickSave') void quickSave(ui);
  else if (top?.name === 'picture') dialogs.close();
  else if (top?.name === 'frame' && (action === 'back' || action === 'left')) gallery?.turnFrame(ui, -1);
  else if (top?.name === 'frame' && (action === 'skip' || action === 'right')) gallery?.turnFrame(ui, 1);
  else if (isDirection(action)) focusToward(action);
  else if (action === 'confirm') scrollLayer('pageDown');
}

/** Orca takes Ctrl+L for its own key L, and ignores the moves of the focus that follow. So the title is announced. */
function openSaves({ dialogs, clock, said, t }: Uses<'dialogs' | 'clock' | 'said' | 't'>): void {
  dialogs.open('saves');
  clock.after(DIALOG_SETTLING, () => {
    if (dialogs.top?.name === 'saves') said.value = t('saves.title');
  });
}

export function perform(ui: Ui, action: Action): void {
  const screen = ui.router.screen.value;
  const collections = topLayer().matches('[data-main=flowchart]') ? ui.collections.content : undefined;
  if (collections?.steerChart(ui, collections.chart, action)) return;
  if (action === 'fullscreen') toggleFullscreen();
  else if (action === 'mute') toggleMute(ui);
  else if (action === 'saves') openSaves(ui);
  else if (isScroll(action)) scrollLayer(action);
  else if (ui.dialogs.top) performInDialog(ui, action);
  else if (screen === 'story') performInStory(ui, action);
  else if (isDirection(action)) focusToward(action);
  else if (action === 'cancel' || action === 'menu') leaveFor(ui, 'menu');
}
