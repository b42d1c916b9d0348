import { fileNameOf } from '../file-name.ts';
import title from '../settings/title.ts';
import type { Setting } from '../types.ts';

const PAINTERS = import.meta.glob<Setting>(['../settings/*.ts', '!**/title.ts', '!**/*.test.ts'], {
  import: 'default',
});

/** The title picture comes with the worker. Each other painter is a download of its own. */
export async function loadSetting(id: string): Promise<Setting> {
  if (id === 'title') return title;
  const load = PAINTERS[`../settings/${fileNameOf(id)}`];
  if (!load) throw new Error(`No painter for the setting "${id}"`);
  return load();
}
