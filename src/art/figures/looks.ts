import { looks } from '#game/looks';
import { DRESSED, dressed } from '../../engine/vocabulary.ts';
import { pictureBuildOf } from '../own/figure.ts';
import type { Look } from './look.ts';

const known = new Map<string, Look>();
/** Every look, and each again in each of its outfits. The worker has only the first scene's until `#game/later-looks`. */
export const LOOKS: ReadonlyMap<string, Look> = known;

export function addLooks(more: Record<string, Look>): void {
  for (const [id, look] of Object.entries(more)) {
    known.set(id, look);
    for (const [name, changes] of Object.entries(look.outfits ?? {}))
      known.set(dressed(id, name), { ...look, ...changes });
  }
}
addLooks(looks);

export class UnknownLookError extends Error {
  override name = 'UnknownLookError';
}

/** An outfit that the look lacks gives the usual one. */
export function lookFor(id: string): Look {
  const look = pictureBuildOf(id)?.standIn ?? LOOKS.get(id) ?? LOOKS.get(id.split(DRESSED)[0] ?? '');
  if (!look)
    throw new UnknownLookError(`No figure has the look "${id}". Known looks: ${[...LOOKS.keys()].join(', ')}.`);
  return look;
}
