import { looks } from '#game/looks';
import { pictureBuildOf } from '../own/figure.ts';
import type { Look } from './look.ts';

export const LOOKS: ReadonlyMap<string, Look> = new Map(Object.entries(looks));

export class UnknownLookError extends Error {
  override name = 'UnknownLookError';
}

export function lookFor(id: string): Look {
  const look = pictureBuildOf(id)?.standIn ?? LOOKS.get(id);
  if (!look)
    throw new UnknownLookError(`No figure has the look "${id}". Known looks: ${[...LOOKS.keys()].join(', ')}.`);
  return look;
}
