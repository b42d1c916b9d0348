/** `#game/looks` under Node. A build makes its own, in tools/build/game-art.ts. */
import { existsSync, readFileSync } from 'node:fs';
import type { Look, Measures } from '../../../src/art/figures/look.ts';
import { measuresPath, paintersOf } from '../../../src/compiler/media/painters.ts';
import { GAME_FOLDER, importDefault } from './folder.ts';

export const looks: Record<string, Look> = {};
export const measures: Record<string, Measures> = {};

for (const [id, path] of paintersOf(GAME_FOLDER, 'looks')) {
  looks[id] = await importDefault(path);
  if (existsSync(measuresPath(path))) measures[id] = JSON.parse(readFileSync(measuresPath(path), 'utf8'));
}
