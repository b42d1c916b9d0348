import { join } from 'node:path';

// Saves belong to this scheme and host, and to productName in package.json. Changing any of them strands the saves.
export const SCHEME = 'starwood';
export const GAME_URL = `${SCHEME}://game/`;

// A leading dot could climb out of the folder. On Windows so could a backslash or a drive's colon.
const UNSAFE_NAME = /^\.|[\\/:\0]/;

/** The file in `dist` that an address names, or nothing if the address leads elsewhere. */
export function fileFor(url: string, dist: string): string | undefined {
  if (!url.startsWith(GAME_URL)) return undefined;
  try {
    const { pathname } = new URL(url);
    const names = pathname === '/' ? ['index.html'] : pathname.split('/').map(decodeURIComponent);
    return names.some((name) => UNSAFE_NAME.test(name)) ? undefined : join(dist, ...names);
  } catch {
    // A malformed escape names no file.
    return undefined;
  }
}

/** Whether an address is the game's own page, as it is on a reload. */
export function isGamePage(url: string): boolean {
  return fileFor(url, '.') === 'index.html';
}
