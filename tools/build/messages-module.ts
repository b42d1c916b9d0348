import type { Plugin } from 'vite';
import { catalogueModule, messageFiles, readMessages } from '../messages/catalogue.ts';

const PREFIX = 'virtual:messages/';
const RUNTIME = ['', '/lib/cardinals', '/lib/formatters'].map((part) => `@messageformat/runtime${part}`);

/** Serves `virtual:messages/<locale>`, and `virtual:messages/<locale>/<file>` for code that runs before the game has come. */
export function messagesModule(): Plugin {
  return {
    name: 'messages-module',
    // Found only once a page had asked for them, they would make the development server reload it.
    config: () => ({ optimizeDeps: { include: RUNTIME } }),
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const [locale = '', file] = id.slice(PREFIX.length + 1).split('/');
      for (const path of messageFiles(locale)) this.addWatchFile(path);
      const wanted = Object.entries(readMessages(locale)).filter(([key]) => !file || key.startsWith(`${file}.`));
      return catalogueModule(locale, Object.fromEntries(wanted));
    },
  };
}
