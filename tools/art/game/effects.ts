/** `#game/effects` under Node. A build makes its own, in tools/build/game-art.ts. */
import type { Effect } from '../../../src/art/effects/shapes.ts';
import { paintersOf } from '../../../src/compiler/media/painters.ts';
import { GAME_FOLDER, importDefault } from './folder.ts';

export const effects: Record<string, Effect> = {};

for (const [id, path] of paintersOf(GAME_FOLDER, 'effects')) effects[id] = await importDefault(path);
