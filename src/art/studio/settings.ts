import { fileNameOf } from '../file-name.ts';
import title from '../settings/title.ts';
import type { Setting } from '../types.ts';

/** The title picture comes with the worker; the others follow in one download, once one of them is wanted. */
export async function loadSetting(id: string): Promise<Setting> {
  if (id === 'title') return title;
  const { SETTINGS } = await import('./all-settings.ts');
  const setting = SETTINGS[`../settings/${fileNameOf(id)}`];
  if (!setting) throw new Error(`No painter for the setting "${id}"`);
  return setting;
}
