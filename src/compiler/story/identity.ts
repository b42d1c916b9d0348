import type { Identity } from '../../engine/identity.ts';
import type { GameFile } from '../schema/game.ts';

export function identityOf({ id, shortId = id, storage, menu }: GameFile): Identity {
  return { id, shortId, storage, menu };
}
