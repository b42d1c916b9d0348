import { fileNameOf } from '../file-name.ts';
import type { Thing } from './parts/thing.ts';

/** The painter of a piece of evidence or an item, if it has one. All come in one download, once one is wanted. */
export async function loadThing(id: string): Promise<Thing | undefined> {
  const { THINGS } = await import('./parts/all.ts');
  return THINGS[`../${fileNameOf(id)}`];
}
