import type { Size } from 'electron';

const WANTED: Size = { width: 1600, height: 900 };
// Room for the title bar and borders, which cannot be measured before the window exists.
const FRAME: Size = { width: 16, height: 48 };

/** The page's size: 1600×900, or the largest of that shape whose window fits the screen's work area. */
export function pageSizeFor(workArea: Size): Size {
  const scale = Math.min(
    1,
    (workArea.width - FRAME.width) / WANTED.width,
    (workArea.height - FRAME.height) / WANTED.height,
  );
  return { width: Math.round(WANTED.width * scale), height: Math.round(WANTED.height * scale) };
}
