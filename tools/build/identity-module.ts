import type { Plugin } from 'vite';
import { identityOf } from '../../src/compiler/story/identity.ts';
import type { StorySource } from './story-source.ts';

export const IDENTITY = '\0virtual:identity';

/** Serves `#game/identity`, to the page and to each worker. */
export function identityModule(source: StorySource): Plugin {
  return {
    name: 'identity-module',
    enforce: 'pre',
    resolveId: (id) => (id === '#game/identity' ? IDENTITY : null),
    load(id) {
      if (id !== IDENTITY) return null;
      const { editions, faults } = source.current();
      return editions ? `export const GAME = ${JSON.stringify(identityOf(editions.game))};` : this.error(faults);
    },
  };
}
