import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Story } from '../../src/engine/story.ts';
import { layOutChart } from './chart-layout.ts';
import { splitStory } from './split-story.ts';
import { StorySource } from './story-source.ts';

const [MANIFEST, CHART] = ['virtual:story', 'virtual:chart'];
const SCRIPT = `${MANIFEST}/book-`;

function isOurs(id: string): boolean {
  return id === MANIFEST || id === CHART || id.startsWith(SCRIPT);
}

/** A browser parses JSON faster than the same data as code. */
function parsed(data: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;
}

function exportOf(id: string, story: Story): string {
  if (id === CHART) return parsed(layOutChart(story));
  const { outline, scripts } = splitStory(story);
  const books = Object.keys(scripts);
  // A book's id is its folder's name, which may hold anything.
  const fileOf = (book: string): string => `${SCRIPT}${books.indexOf(book) + 1}`;
  if (id !== MANIFEST) return parsed(scripts[books.find((book) => fileOf(book) === id) ?? '']);
  const getters = books.map(
    (book) => `${JSON.stringify(book)}: () => import('${fileOf(book)}').then((it) => it.default)`,
  );
  return `{ story: ${parsed(outline)}, scripts: { ${getters.join(', ')} } }`;
}

/**
 * Serves the checked story, as a manifest and a script for each book, and its flowchart. A fault in it fails the build.
 * In development it shows over the last good page.
 */
export function storyModule(folder = 'story'): Plugin {
  let source = new StorySource(folder);
  return {
    name: 'story-module',
    resolveId: (id) => (isOurs(id) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith('\0') || !isOurs(id.slice(1))) return null;
      const { compiled, faults } = source.current();
      return compiled ? `export default ${exportOf(id.slice(1), compiled.story)};` : this.error(faults);
    },
    configureServer({ watcher, environments: { client } }) {
      source = new StorySource(folder, { draft: true });
      const showFaults = (): void => {
        const { faults } = source.current();
        if (faults) client.hot.send({ type: 'error', err: { message: faults, stack: '' } });
      };
      client.hot.on('vite:client:connect', showFaults);
      watcher.add(resolve(folder)).on('all', (_, file) => {
        // A missing picture or recording is mended outside the story's folder.
        if (!normalizePath(file).startsWith(`${normalizePath(resolve(folder))}/`) && !source.isAtFault) return;
        source.forget();
        if (source.current().faults) return showFaults();
        for (const [id, module] of client.moduleGraph.idToModuleMap) {
          if (isOurs(id.slice(1))) client.moduleGraph.invalidateModule(module);
        }
        client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
