import { readFileSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ownPicturesOf, painterPath, recordingsOf, usedIn } from '../../src/compiler/media/inventory.ts';
import type { Story } from '../../src/engine/story.ts';
import { StorySource } from './story-source.ts';

const [PICTURES, RECORDINGS] = ['\0virtual:pictures', '\0virtual:recordings'];
/** Begins the name of a file that a book brings. Having no twin in another format, it is always kept for offline play. */
export const OWN = 'own-';
const ADDRESS = /"\\u0000([^"]*)"/g;

type Address = (path: string, name: string) => string;

function picturesModule(story: Story, folder: string, address: Address): string {
  const used = usedIn(story).backgrounds;
  const painters = Object.entries(story.backgrounds)
    .filter(([id, { image }]) => used.has(id) && !image && id !== 'title')
    .map(([id]) => `${JSON.stringify(id)}: () => import(${JSON.stringify(normalizePath(resolve(painterPath(id))))})`);
  const pictures = ownPicturesOf(story, folder, (path) => address(path, `${OWN}picture${extname(path).toLowerCase()}`));
  return `export const painters = { ${painters.join(', ')} };\nexport const pictures = ${JSON.stringify(pictures)};`;
}

function recordingsModule(story: Story, folder: string, address: Address): string {
  const addresses = Object.entries(recordingsOf(story, folder)).map(([name, { path, isOwn }]) => [
    name,
    address(path, (isOwn ? OWN : '') + basename(name)),
  ]);
  return `export default ${JSON.stringify(Object.fromEntries(addresses))};`;
}

/**
 * Serves the painters, picture files and recordings that the books use, so that a build holds no others. The page and
 * the painting worker share one of these.
 */
export function mediaModule(folder = 'story'): Plugin {
  let source = new StorySource(folder);
  /** What the development server serves, by number: a file's own name may hold anything. */
  let served: string[] | undefined;
  return {
    name: 'media-module',
    resolveId: (id) => ([PICTURES, RECORDINGS].includes(`\0${id}`) ? `\0${id}` : null),
    load(id) {
      if (id !== PICTURES && id !== RECORDINGS) return null;
      const { editions, faults } = source.current();
      if (!editions) return this.error(faults);
      const address: Address = (path, name) => {
        if (served) return `/@media/${served.push(path) - 1}/${name}`;
        return `\0import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source: readFileSync(path) })}`;
      };
      return (id === PICTURES ? picturesModule : recordingsModule)(editions.compiled.story, folder, address).replace(
        ADDRESS,
        '$1',
      );
    },
    configureServer({ watcher, middlewares, environments: { client } }) {
      source = new StorySource(folder, { draft: true });
      served = [];
      middlewares.use('/@media', (request, response, next) => {
        const path = served?.[Number(request.url?.split('/')[1])];
        if (path) response.end(readFileSync(path));
        else next();
      });
      // The story's own plugin reloads the page.
      watcher.on('all', () => {
        source.forget();
        for (const id of [PICTURES, RECORDINGS]) {
          const module = client.moduleGraph.getModuleById(id);
          if (module) client.moduleGraph.invalidateModule(module);
        }
      });
    },
  };
}
