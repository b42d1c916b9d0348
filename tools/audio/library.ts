import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ClipKind } from '../../src/systems/audio/backend.ts';
import { readScore, type Score } from './score.ts';

export const ASSETS = fileURLToPath(new URL('../../assets', import.meta.url));
const SCORES = join(ASSETS, 'scores');

export interface Piece {
  id: string;
  kind: ClipKind;
}

export function listPieces(): Piece[] {
  return (['music', 'sounds'] as const).flatMap((kind) =>
    readdirSync(join(SCORES, kind))
      .filter((file) => file.endsWith('.score'))
      .map((file) => ({ id: basename(file, '.score'), kind })),
  );
}

export function loadScore({ id, kind }: Piece): Score {
  const files = [join(SCORES, 'chords.score'), join(SCORES, kind, `${id}.score`)];
  return readScore(files.map((file) => readFileSync(file, 'utf8')).join('\n'));
}
