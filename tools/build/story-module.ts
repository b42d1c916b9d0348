import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { catalogueModule, MESSAGES, SOURCE_LOCALE } from '../../src/compiler/messages/catalogue.ts';
import { layOutChart } from './chart-layout.ts';
import type { Editions } from './editions.ts';
import { pageWithText, webManifest } from './first-page.ts';
import { IDENTITY } from './identity-module.ts';
import type { StorySource } from './story-source.ts';

const [EDITIONS, MESSAGES_ID, CHART] = ['virtual:editions', 'virtual:editions/messages', 'virtual:chart'];
/** The service worker tells a file's language by this name: see src/offline/languages.ts. */
const PART = /^virtual:editions\/(?:edition|messages|book-(\d+))-in-(.+)$/;
const RUNTIME = ['', '/lib/cardinals', '/lib/formatters'].map((part) => `@messageformat/runtime${part}`);

function isOurs(id: string): boolean {
  return [EDITIONS, MESSAGES_ID, CHART].includes(id) || PART.test(id);
}

/** A browser parses JSON faster than the same data as code. */
function parsed(data: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;
}

function getters(names: string[], partFor: (name: string, index: number) => string): string {
  const getter = (name: string, index: number): string =>
    `${JSON.stringify(name)}: () => import('${EDITIONS}/${partFor(name, index)}').then((it) => it.default)`;
  return `{ ${names.map(getter).join(', ')} }`;
}

function moduleOf(id: string, editions: Editions): string {
  if (id === CHART) return `export default ${parsed(layOutChart(editions.compiled.story))};`;
  if (id === EDITIONS) return `export default ${getters(editions.locales, (locale) => `edition-in-${locale}`)};`;
  if (id === MESSAGES_ID) return catalogueModule(SOURCE_LOCALE, editions.messagesIn(SOURCE_LOCALE));
  const [, book, locale = ''] = PART.exec(id) ?? [];
  if (id.startsWith(`${EDITIONS}/messages`)) return catalogueModule(locale, editions.messagesIn(locale));
  const { outline, scripts } = editions.storyIn(locale);
  // A book's id is its folder's name, which may hold anything, so its file has a number.
  if (book) return `export default ${parsed(Object.values(scripts)[Number(book) - 1])};`;
  const books = getters(Object.keys(scripts), (_, index) => `book-${index + 1}-in-${locale}`);
  // Every language falls back on the source's messages, which are therefore sent apart, and once.
  return `import catalogue from '${locale === SOURCE_LOCALE ? MESSAGES_ID : `${EDITIONS}/messages-in-${locale}`}';
export default { catalogue, story: ${parsed(outline)}, scripts: ${books} };`;
}

/**
 * Serves all that is worded: the first page and the flowchart, and for each language its interface, its web manifest,
 * an outline of the story and a script for each book. A fault fails the build; in development it shows over the last
 * good page.
 */
export function storyModule(source: StorySource): Plugin {
  return {
    name: 'story-module',
    // Found only once a page had asked for them, they would make the development server reload it.
    config: () => ({ optimizeDeps: { include: RUNTIME } }),
    configResolved({ command, mode }) {
      source.isDraft = command === 'serve';
      source.withTestLanguages = command === 'serve' || mode === 'test';
    },
    resolveId: (id) => (isOurs(id) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith('\0') || !isOurs(id.slice(1))) return null;
      const { editions, faults } = source.current();
      return editions ? moduleOf(id.slice(1), editions) : this.error(faults);
    },
    transformIndexHtml(html) {
      const { editions, faults } = source.current();
      return editions
        ? pageWithText(html, editions.game.storage, editions.openingIn(SOURCE_LOCALE), editions.known)
        : this.error(faults);
    },
    generateBundle() {
      const { editions } = source.current();
      for (const { locale, dir } of editions?.known ?? []) {
        const words = { ...editions?.openingIn(SOURCE_LOCALE), ...editions?.openingIn(locale) };
        const fileName = locale === SOURCE_LOCALE ? 'manifest.webmanifest' : `manifest-in-${locale}.webmanifest`;
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(webManifest(locale, dir, words)) });
      }
    },
    configureServer({ watcher, environments: { client } }) {
      const watched = [resolve(source.folder), MESSAGES];
      const showFaults = (): void => {
        const { faults } = source.current();
        if (faults) client.hot.send({ type: 'error', err: { message: faults, stack: '' } });
      };
      client.hot.on('vite:client:connect', showFaults);
      watcher.add(watched).on('all', (_, file) => {
        const isWatched = watched.some((it) => normalizePath(file).startsWith(`${normalizePath(it)}/`));
        // A missing picture or recording is mended outside the story's folder.
        if (!isWatched && !source.isAtFault) return;
        source.forget();
        if (source.current().faults) return showFaults();
        for (const [id, module] of client.moduleGraph.idToModuleMap) {
          if (id === IDENTITY || isOurs(id.slice(1))) client.moduleGraph.invalidateModule(module);
        }
        client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
