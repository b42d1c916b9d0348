import { looks } from '#game/looks';
import { DRESSED, dressed } from '../../engine/vocabulary.ts';
import { pictureBuildOf } from '../own/figure.ts';
import type { Look } from './look.ts';

/** Every look, and each again in each of its outfits. */
export const LOOKS: ReadonlyMap<string, Look> = new Map(
  Object.entries(looks).flatMap(([id, look]): [string, Look][] => [
    [id, look],
    ...Object.entries(look.outfits ?? {}).map(([name, changes]): [string, Look] => [
      dressed(id, name),
      { ...look, ...changes },
    ]),
  ]),
);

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
