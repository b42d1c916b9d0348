import type { Look } from './look.ts';
import { archivist } from './looks/archivist.ts';
import { cassian } from './looks/cassian.ts';
import { ilyra } from './looks/ilyra.ts';
import { lucan, masked } from './looks/lucan.ts';
import { mira } from './looks/mira.ts';
import { octavio } from './looks/octavio.ts';
import { elara, luna } from './looks/vales.ts';
import { father } from './looks/father.ts';
import { pell } from './looks/pell.ts';
import { wren } from './looks/wren.ts';

export const LOOKS: ReadonlyMap<string, Look> = new Map(
  Object.entries({ octavio, luna, mira, cassian, ilyra, elara, masked, lucan, wren, archivist, father, pell }),
);

export class UnknownLookError extends Error {
  override name = 'UnknownLookError';
}

export function lookFor(id: string): Look {
  const look = LOOKS.get(id);
  if (!look)
    throw new UnknownLookError(`No figure has the look "${id}". Known looks: ${[...LOOKS.keys()].join(', ')}.`);
  return look;
}
