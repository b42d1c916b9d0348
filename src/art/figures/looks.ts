import { pictureBuildOf } from '../own/figure.ts';
import type { Look } from './look.ts';
import { archivist } from './looks/archivist.ts';
import { cassian } from './looks/cassian.ts';
import { chairman } from './looks/chairman.ts';
import { dunstan } from './looks/dunstan.ts';
import { father } from './looks/father.ts';
import { garrow } from './looks/garrow.ts';
import { ilyra } from './looks/ilyra.ts';
import { ketch } from './looks/ketch.ts';
import { lucan, masked } from './looks/lucan.ts';
import { mira } from './looks/mira.ts';
import { noll } from './looks/noll.ts';
import { octavio } from './looks/octavio.ts';
import { pell } from './looks/pell.ts';
import { quarrie } from './looks/quarrie.ts';
import { elara, luna } from './looks/vales.ts';
import { wren } from './looks/wren.ts';

export const LOOKS: ReadonlyMap<string, Look> = new Map(
  Object.entries({
    octavio,
    luna,
    mira,
    cassian,
    ilyra,
    elara,
    masked,
    lucan,
    wren,
    archivist,
    father,
    pell,
    noll,
    garrow,
    dunstan,
    ketch,
    quarrie,
    chairman,
  }),
);

export class UnknownLookError extends Error {
  override name = 'UnknownLookError';
}

export function lookFor(id: string): Look {
  const look = LOOKS.get(pictureBuildOf(id)?.standIn ?? id);
  if (!look)
    throw new UnknownLookError(`No figure has the look "${id}". Known looks: ${[...LOOKS.keys()].join(', ')}.`);
  return look;
}
