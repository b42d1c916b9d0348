import { magicFor } from './magic.ts';
import type { Magic } from './types.ts';

let code: Promise<typeof import('./emblem/emblem-magic.ts')> | undefined;

/** How a power looks, with its emblem. The emblem's code and files are fetched for the first power that is named. */
export async function loadMagic(power: string | undefined): Promise<Magic> {
  if (power === undefined) return magicFor(power);
  code ??= import('./emblem/emblem-magic.ts');
  return (await code).magicWithEmblem(power);
}
