import { join } from 'node:path';
import { app, ipcMain, Menu, net, protocol, session } from 'electron';
import { SCHEME } from './address.ts';
import { openGameWindow } from './game-window.ts';
import { respond } from './respond.ts';
import { saveDialogFor } from './save-dialog.ts';
import { isFromGame, isPermitted } from './security.ts';

// dist/ stands beside desktop/ in a checkout, and beside app.asar once packaged.
const DIST = join(app.getAppPath(), '..', 'dist');

function setUpSession(): void {
  protocol.handle(SCHEME, ({ url }) => respond(url, DIST, (fileUrl) => net.fetch(fileUrl)));
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_page, permission) => isPermitted(permission));
  defaultSession.setPermissionRequestHandler((_page, permission, answer) => answer(isPermitted(permission)));
  defaultSession.on('will-download', (_event, item) => {
    item.setSaveDialogOptions(saveDialogFor(item.getFilename(), app.getPath('downloads')));
  });
}

function restart(): void {
  // The portable build runs from a folder that is deleted on exit, so it restarts through its launcher.
  app.relaunch({ execPath: process.env.PORTABLE_EXECUTABLE_FILE ?? process.execPath, args: process.argv.slice(1) });
  app.quit();
}

function onceFromGame(channel: string, act: () => void): void {
  ipcMain.on(channel, (event) => {
    if (!isFromGame(event)) return;
    ipcMain.removeAllListeners(channel);
    act();
  });
}

function start(): void {
  setUpSession();
  const window = openGameWindow(DIST);
  onceFromGame('restart', restart);
  onceFromGame('quit', () => app.quit());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

// A second copy could not open the first one's saves.
if (app.requestSingleInstanceLock()) {
  // Relative URLs and IndexedDB need `standard`; Web Locks need `secure`.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
  Menu.setApplicationMenu(null);
  // Not awaited: Electron is ready only after this module has finished.
  void app.whenReady().then(start);
} else {
  app.quit();
}
