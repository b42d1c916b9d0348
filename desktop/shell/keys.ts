import type { Input } from 'electron';

type KeyInput = Pick<Input, 'type' | 'key' | 'code' | 'control' | 'meta' | 'alt' | 'isAutoRepeat'>;
type KeyAction = 'pass' | 'block' | 'resetZoom' | 'toggleFullscreen';

const ZOOM_KEYS = ['+', '=', '-', '_'];
// On AZERTY the zero key types à.
const ZERO_CODES = ['Digit0', 'Numpad0'];

/** What the shell does with a key. Only `pass` lets it reach the page. */
export function actionFor({ type, key, code, control, meta, alt, isAutoRepeat }: KeyInput): KeyAction {
  if (type !== 'keyDown') return 'pass';
  if (key === 'F11') return isAutoRepeat ? 'block' : 'toggleFullscreen';
  // Windows reports AltGr as Ctrl+Alt, and AltGr types characters.
  if (alt || !(control || meta)) return 'pass';
  if (ZERO_CODES.includes(code)) return 'resetZoom';
  return ZOOM_KEYS.includes(key) ? 'block' : 'pass';
}
