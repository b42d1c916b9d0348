import { expect, test } from 'vitest';
import { actionFor } from './keys.ts';

test.each([
  [{ key: 'F11' }, 'toggleFullscreen'],
  [{ key: 'F11', isAutoRepeat: true }, 'block'],
  [{ key: 'F11', type: 'keyUp' }, 'pass'],
  [{ key: '+', control: true }, 'block'],
  [{ key: '=', meta: true }, 'block'],
  [{ key: '-', control: true }, 'block'],
  [{ key: '0', code: 'Numpad0', control: true }, 'resetZoom'],
  [{ key: 'à', code: 'Digit0', control: true }, 'resetZoom'],
  [{ key: '@', code: 'Digit0', control: true, alt: true }, 'pass'],
  [{ key: '-' }, 'pass'],
  [{ key: 's', code: 'KeyS', control: true }, 'pass'],
])('%j is %s', (input, action) => {
  expect(actionFor({ type: 'keyDown', ...input })).toBe(action);
});
