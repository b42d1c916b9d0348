import { readFileSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ownPicturesOf, recordingsOf } from '../../src/compiler/media/inventory.ts';
import { painterPath } from '../../src/compiler/media/painters.ts';
import type { Compiled } from '../../src/compiler/story/compile.ts';
import { openingScenes, referredToBy, withUsedMedia } from '../../src/compiler/story/uses.ts';
import type { Story } from '../../src/engine/story.ts';
import type { Editions } from './editions.ts';
import {
  effectsModule,
  laterLooksModule,
  looksModule,
  quoted,
  sharedModule,
  thingGroupModule,
  thingIndexModule,
} from './game-art.ts';
import type { StorySource } from './story-source.ts';

const isServed = (id: string): boolean =>
  /^\0virtual:(pictures|recordings|(later-)?looks|effects|magic|things(-.+)?)$/.test(id);
const BRUSHES = resolve(import.meta.dirname, '../../src/art');
/** Begins the name of a file that a book brings. Having no twin in another format, it is always kept for offline play. */
const OWN = 'own-';
const PAINTS_PEOPLE = /from ['"]#art\/(figures\/(?!pen\.)|compose|framing)/;
const ADDRESS = /"\\u0000([^"]*)"/g;

type Address = (path: string, name: string) => string;

function picturesModule(story: Story, menuPicture: string, folder: string, address: Address): string {
  const drawn = Object.entries(story.backgrounds).filter(([, { image }]) => !image);
  const paths = new Map(drawn.map(([id, { book }]) => [id, quoted(painterPath(folder, 'settings', id, book))]));
  // The menu's picture comes with the worker. Each other painter is a download of its own.
  const menu = paths.has(menuPicture) ? `import * as menu from ${paths.get(menuPicture)};\n` : '';
  const painters = [...paths].map(
    ([id, path]) => `${JSON.stringify(id)}: async () => ${id === menuPicture ? 'menu' : `import(${path})`}`,
  );
  const pictures = ownPicturesOf(story, folder, (path) => address(path, `${OWN}picture${extname(path).toLowerCase()}`));
  return `${menu}export const painters = { ${painters.join(', ')} };\nexport const pictures = ${JSON.stringify(pictures)};`;
}

function recordingsModule(story: Story, folder: string, address: Address): string {
  const addresses = Object.entries(recordingsOf(story, folder)).map(([name, { path, isOwn }]) => [
    name,
    address(path, (isOwn ? OWN : '') + basename(name)),
  ]);
  return `export default ${JSON.stringify(Object.fromEntries(addresses))};`;
}

/** Whether someone in the first scene has this look. */
function opensWith({ story, fields }: Compiled, look: string): boolean {
  const inOpening = referredToBy(
    fields,
    openingScenes(story).map(({ id }) => `scenes/${id}`),
  );
  return Object.entries(story.characters).some(
    ([id, { figure }]) => figure === look && inOpening.has(`characters/${id}`),
  );
}

function sourceOf(name: string, { compiled, game }: Editions, folder: string, address: Address): string {
  const story = withUsedMedia(compiled);
  if (name === 'virtual:pictures') return picturesModule(story, game.menu.picture, folder, address);
  if (name === 'virtual:recordings') return recordingsModule(story, folder, address);
  if (name === 'virtual:things') return thingIndexModule(story, folder);
  if (name === 'virtual:looks') return looksModule(folder, (id) => opensWith(compiled, id));
  if (name === 'virtual:later-looks') return laterLooksModule(folder, (id) => !opensWith(compiled, id));
  if (name === 'virtual:effects') return effectsModule(folder);
  if (name === 'virtual:magic') return sharedModule(folder, 'magic/index.ts');
  return thingGroupModule(story, folder, name.replace('virtual:things-', ''));
}

/**
 * Serves the painters, picture files and recordings that the books use, so that a build holds no others. The page and
 * the painting worker share one of these.
 */
export function mediaModule(source: StorySource): Plugin {
  const { folder } = source;
  /** What the development server serves, by number: a file's own name may hold anything. */
  let served: string[] | undefined;
  return {
    name: 'media-module',
    enforce: 'pre',
    resolveId(id) {
      // A game's folder may lie outside this package, where its `imports` do not reach.
      if (id.startsWith('#art/')) return normalizePath(resolve(BRUSHES, id.slice('#art/'.length)));
      const own = `\0${id.replace('#game/', 'virtual:')}`;
      return isServed(own) ? own : null;
    },
    load(id) {
      if (!isServed(id)) return null;
      const { editions, faults } = source.current();
      if (!editions) return this.error(faults);
      const address: Address = (path, name) => {
        if (served) return `/@media/${served.push(path) - 1}/${name}`;
        return `\0import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source: readFileSync(path) })}`;
      };
      return sourceOf(id.slice(1), editions, folder, address).replace(ADDRESS, '$1');
    },
    transform(code, id) {
      // A game's painter may paint anyone, and cannot wait for their look.
      const mayPaintPeople =
        !id.startsWith('\0') && !/\/art\/looks\//.test(normalizePath(id)) && PAINTS_PEOPLE.test(code);
      return mayPaintPeople ? { code: `${code}\nimport '#game/later-looks';`, map: null } : null;
    },
    configureServer({ watcher, middlewares, environments: { client } }) {
      served = [];
      middlewares.use('/@media', (request, response, next) => {
        const path = served?.[Number(request.url?.split('/')[1])];
        if (path) response.end(readFileSync(path));
        else next();
      });
      // The story's own plugin reloads the page.
      watcher.on('all', () => {
        for (const [id, module] of client.moduleGraph.idToModuleMap)
          if (isServed(id)) client.moduleGraph.invalidateModule(module);
      });
    },
  };
}
