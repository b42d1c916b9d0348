import { extname, join } from 'node:path';
import type { SaveDialogOptions } from 'electron';

/** The dialog for an exported save or picture. Its filter keeps the extension when the player types a new name. */
export function saveDialogFor(fileName: string, folder: string): SaveDialogOptions {
  const extension = extname(fileName).slice(1);
  return {
    title: 'Save',
    defaultPath: join(folder, fileName),
    filters: extension ? [{ name: `${extension.toUpperCase()} file`, extensions: [extension] }] : [],
  };
}
