/** `#game/magic` under Node. A build makes its own, in tools/build/game-art.ts. */
import type { MagicWords } from '../../../src/art/types.ts';
import { findShared } from '../../../src/compiler/media/painters.ts';
import { GAME_FOLDER, importDefault } from './folder.ts';

const path = findShared(GAME_FOLDER, 'magic/index.ts');

export default path ? await importDefault<MagicWords>(path) : undefined;
