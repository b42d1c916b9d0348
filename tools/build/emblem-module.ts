import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { type EmblemFiles, emblemFiles } from '../emblems/files.ts';
import type { StorySource } from './story-source.ts';

const MODULE = '\0virtual:emblems';
const DOWNLOADS = normalizePath(resolve(import.meta.dirname, '../../src/platform/downloads.ts'));
const FOLDER = 'emblems';

/** Serves `#game/emblems`, which fetches the emblem's files, and puts those files in the build. */
export function emblemModule(story: StorySource): Plugin {
  let built: EmblemFiles | undefined;
  let isServing = false;
  const current = (): EmblemFiles => {
    // Only a typed word becomes an emblem, and the files are megabytes.
    const fields = Object.values(story.current().editions?.compiled.fields ?? {}).flat();
    if (!isServing && !fields.some(({ role }) => role.declares === 'typed variable')) return { version: '', files: {} };
    built ??= emblemFiles();
    return built;
  };
  return {
    name: 'emblem-module',
    enforce: 'pre',
    resolveId: (id) => (id === '#game/emblems' ? MODULE : null),
    load(id) {
      if (id !== MODULE) return null;
      const { version, files } = current();
      if (!isServing)
        for (const [name, source] of Object.entries(files))
          this.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}-${version}.json`, source });
      // The worker's scripts lie one folder deep.
      return `import { fetchFile } from ${JSON.stringify(DOWNLOADS)};
const folder = new URL('${isServing ? '' : '..'}/${FOLDER}/', location.href);
export default (name) => fetchFile(folder + name + '-${version}.json', (response) => response.json());`;
    },
    configureServer({ middlewares }) {
      isServing = true;
      middlewares.use(`/${FOLDER}`, ({ url = '' }, response, next) => {
        const file = current().files[url.slice(1).replace(/-\w+\.json$/, '')];
        if (file) response.writeHead(200, { 'Content-Type': 'application/json' }).end(file);
        else next();
      });
    },
  };
}
