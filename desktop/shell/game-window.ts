import { join } from 'node:path';
import { BrowserWindow, screen, type WebContents } from 'electron';
import { GAME_URL, isGamePage } from './address.ts';
import { actionFor } from './keys.ts';
import { pageSizeFor } from './window-size.ts';

// The page's fullscreen rather than the window's, so that F11 and the game's own button share one state.
const TOGGLE_FULLSCREEN =
  'document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()';

function handleKeys(page: WebContents): void {
  page.on('before-input-event', (event, input) => {
    const action = actionFor(input);
    if (action !== 'pass') event.preventDefault();
    if (action === 'resetZoom') page.setZoomLevel(0);
    if (action === 'toggleFullscreen') page.executeJavaScript(TOGGLE_FULLSCREEN, true).catch(console.error);
  });
}

function keepToGame(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => {
    if (!isGamePage(event.url)) event.preventDefault();
  });
}

export function openGameWindow(dist: string): BrowserWindow {
  const window = new BrowserWindow({
    ...pageSizeFor(screen.getPrimaryDisplay().workAreaSize),
    useContentSize: true,
    minWidth: 360,
    minHeight: 360,
    backgroundColor: '#000000',
    icon: join(dist, 'icons', 'icon-512.png'),
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const page = window.webContents;
  handleKeys(page);
  keepToGame(page);
  // Chromium remembers a zoom level from one run to the next.
  page.on('did-finish-load', () => page.setZoomLevel(0));
  void window.loadURL(GAME_URL);
  return window;
}
