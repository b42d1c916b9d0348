import { expect, it } from 'vitest';
import { actionForKey, mayRepeat, SHORTCUTS } from './shortcuts.ts';

function actionFor(key, code = '', held = {}, singleKeys = true) {
  return actionForKey(
    { key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held },
    singleKeys,
  );
}

it.each([
  ['US', '1', 'Digit1', 1],
  ['AZERTY', 'é', 'Digit2', 2],
  ['Czech', '+', 'Digit1', 1],
  ['Arabic', '٤', 'Digit4', 4],
  ['Programmer Dvorak', '1', 'Digit5', 1],
  ['the number pad', '3', 'Numpad3', 3],
  ['the number pad without Num Lock', 'ArrowDown', 'Numpad2', 'down'],
  ['AZERTY', 'm', 'Semicolon', 'menu'],
  ['AZERTY', ',', 'KeyM', null],
  ['Russian', 'ь', 'KeyM', 'menu'],
  ['US with Caps Lock', 'B', 'KeyB', 'back'],
  ['US', 'Tab', 'Tab', null],
  ['US', 'F11', 'F11', null],
])('on %s, "%s" at %s asks for %s', (_, key, code, action) => {
  expect(actionFor(key, code)).toBe(action);
});

it('saves and loads with Ctrl or Cmd, on any layout', () => {
  expect(actionFor('s', 'KeyS', { ctrlKey: true })).toBe('quickSave');
  expect(actionFor('ы', 'KeyS', { ctrlKey: true })).toBe('quickSave');
  expect(actionFor('l', 'KeyL', { metaKey: true })).toBe('saves');
});

it.each([
  ['1', { ctrlKey: true }],
  ['c', { metaKey: true }],
  ['+', { ctrlKey: true }],
  ['S', { ctrlKey: true, shiftKey: true }],
  ['ArrowLeft', { altKey: true }],
  ['l', { ctrlKey: true, altKey: true }],
])('leaves %s with %j to the browser', (key, held) => {
  expect(actionFor(key, '', held)).toBeNull();
});

it('keeps only named keys and Ctrl shortcuts when single keys are off', () => {
  const actions = ['1', 'm', '+', ' ', 'Escape', 'ArrowUp'].map((key) => actionFor(key, '', {}, false));
  expect(actions).toEqual([null, null, null, 'confirm', 'cancel', 'up']);
  expect(actionFor('s', 'KeyS', { ctrlKey: true }, false)).toBe('quickSave');
});

it('lists on the Controls page exactly the letters that work', () => {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  // A testimony takes its own keys.
  const listed = SHORTCUTS.filter(({ does }) => does !== 'controls.press').flatMap(({ keys }) => keys);
  expect(letters.filter((letter) => actionFor(letter))).toEqual(letters.filter((letter) => listed.includes(letter)));
});

it('repeats nothing that chooses, saves or toggles', () => {
  const actions = [1, 'confirm', 'cancel', 'quickSave', 'auto', 'back', 'down', 'pageDown'];
  expect(actions.filter(mayRepeat)).toEqual(['back', 'down', 'pageDown']);
});
