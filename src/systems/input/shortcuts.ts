/** What each key and gamepad button asks for. The Controls page is printed from the same table. */
import type { MessageKey } from '../language.ts';
export type Arrow = 'up' | 'down' | 'left' | 'right';
export type Scroll = 'pageUp' | 'pageDown' | 'top' | 'bottom';
export type Zoom = 'zoomIn' | 'zoomOut' | 'zoomReset';
export type StoryAction = 'back' | 'log' | 'auto' | 'skip' | 'casebook' | 'quickSave' | 'layout' | 'hint';
/** A number picks the choice in that place, from 1. */
export type Action =
  | Arrow
  | Scroll
  | Zoom
  | StoryAction
  | ('confirm' | 'cancel' | 'menu' | 'saves' | 'fullscreen' | 'mute' | 'look')
  | number;

export interface Shortcut {
  does: MessageKey;
  /** What is printed on each, or a name that the message `controls.key` or `controls.pad` knows. */
  keys: string[];
  pad?: string;
}

export const SHORTCUTS: Shortcut[] = [
  { does: 'controls.readOn', keys: ['space', 'enter'], pad: 'A' },
  { does: 'controls.choose', keys: ['1', '2', '3', '4'], pad: 'padThenA' },
  { does: 'controls.present', keys: ['1–9'], pad: 'padThenA' },
  { does: 'controls.look', keys: ['E', '←', '→'], pad: 'padSideways' },
  { does: 'controls.write', keys: ['1–9', 'enter'], pad: 'padThenA' },
  { does: 'controls.blank', keys: ['←', '→'], pad: 'padSideways' },
  { does: 'controls.clues', keys: ['E'], pad: 'padOrStick' },
  { does: 'controls.hint', keys: ['H'] },
  { does: 'controls.showAll', keys: ['H'] },
  { does: 'controls.statement', keys: ['1–9', 'arrows'], pad: 'padOrStick' },
  { does: 'controls.press', keys: ['P', 'E'], pad: 'A' },
  { does: 'controls.move', keys: ['arrows', 'tab'], pad: 'padOrStick' },
  { does: 'controls.scroll', keys: ['pageUp', 'pageDown', 'home', 'end'], pad: 'triggers' },
  { does: 'controls.menu', keys: ['escape', 'M'], pad: 'start' },
  { does: 'controls.close', keys: ['escape'], pad: 'B' },
  { does: 'controls.back', keys: ['B'], pad: 'leftBumper' },
  { does: 'controls.log', keys: ['L'], pad: 'X' },
  { does: 'controls.auto', keys: ['A'], pad: 'Y' },
  { does: 'controls.skip', keys: ['S'], pad: 'rightBumper' },
  { does: 'controls.skipHeld', keys: ['control'] },
  { does: 'controls.casebook', keys: ['C'], pad: 'select' },
  { does: 'controls.quickSave', keys: ['controlS'] },
  { does: 'controls.saves', keys: ['controlL'] },
  { does: 'layout.switchKey', keys: ['T'] },
  { does: 'layout.hide', keys: ['H'] },
  { does: 'controls.fullscreen', keys: ['F', 'F11'] },
  { does: 'controls.mute', keys: ['Q'] },
  { does: 'controls.zoom', keys: ['+', '−', '0'], pad: 'triggers' },
];

const NAMED_KEYS: Record<string, Action> = {
  ' ': 'confirm',
  Enter: 'confirm',
  Escape: 'cancel',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  PageUp: 'pageUp',
  PageDown: 'pageDown',
  Home: 'top',
  End: 'bottom',
};

const CHARACTER_KEYS: Record<string, Action> = {
  b: 'back',
  l: 'log',
  a: 'auto',
  s: 'skip',
  c: 'casebook',
  e: 'look',
  h: 'hint',
  t: 'layout',
  m: 'menu',
  f: 'fullscreen',
  q: 'mute',
  '+': 'zoomIn',
  '=': 'zoomIn',
  '-': 'zoomOut',
  '0': 'zoomReset',
};

const CONTROL_KEYS: Record<string, Action> = { s: 'quickSave', l: 'saves' };

/** By the button's index in the standard mapping. */
// biome-ignore format: four to a row, as on the pad
export const PAD_BUTTONS: (Action | null)[] = [
  'confirm', 'cancel', 'log', 'auto',
  'back', 'skip', 'pageUp', 'pageDown',
  'casebook', 'menu', null, null,
  'up', 'down', 'left', 'right',
];

export type KeyPress = Record<'key' | 'code', string> & Record<'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey', boolean>;

/** The key's own character or, on a layout that has no Latin letters, the letter in its place. */
function characterOf({ key, code }: KeyPress): string {
  return (/^[ -~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? '')).toLowerCase();
}

export function actionForKey(press: KeyPress, singleKeys: boolean): Action | null {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = press;
  if (altKey) return null;
  if (ctrlKey || metaKey) return shiftKey ? null : (CONTROL_KEYS[characterOf(press)] ?? null);
  const named = NAMED_KEYS[key];
  if (named || !singleKeys) return named ?? null;
  // The place counts as well as the character: AZERTY's digits need Shift.
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) : (CHARACTER_KEYS[characterOf(press)] ?? null);
}

/** For the keys that a question has to itself. Empty with a modifier, or with single keys off. */
export function letterForKey(press: KeyPress, singleKeys: boolean): string {
  return singleKeys && !press.altKey && !press.ctrlKey && !press.metaKey ? characterOf(press) : '';
}

export function isDirection(action: Action): action is Arrow {
  return action === 'up' || action === 'down' || action === 'left' || action === 'right';
}

export function isScroll(action: Action): action is Scroll {
  return action === 'pageUp' || action === 'pageDown' || action === 'top' || action === 'bottom';
}

/** Holding a key repeats only what is harmless. */
export function mayRepeat(action: Action): boolean {
  return isDirection(action) || isScroll(action) || action === 'back' || action === 'zoomIn' || action === 'zoomOut';
}
