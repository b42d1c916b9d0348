/** `#game/identity` under Node. A build makes its own, in tools/build/identity-module.ts. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { identityOf } from '../../../src/compiler/story/identity.ts';
import type { Identity } from '../../../src/engine/identity.ts';
import { GAME_FOLDER } from './folder.ts';

export const GAME: Identity = identityOf(JSON.parse(readFileSync(join(GAME_FOLDER, 'game.json'), 'utf8').trim()));
