import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { describeProblem } from '../story/compile.ts';
import { loadStory } from '../story/load.ts';

const ID = 'virtual:story';
const RESOLVED_ID = `\0${ID}`;

/** Serves the checked story as one module. A fault in it fails the build, or shows as an overlay in development. */
export function storyModule(folder = 'story'): Plugin {
  return {
    name: 'story-module',
    resolveId: (id) => (id === ID ? RESOLVED_ID : null),
    load(id) {
      if (id !== RESOLVED_ID) return null;
      const { story, problems } = loadStory(folder);
      if (problems.length > 0 && !process.env.LENIENT) this.error(problems.map(describeProblem).join('\n'));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(story))});`;
    },
    configureServer({ watcher, environments: { client } }) {
      watcher.on('all', (_, file) => {
        const module = client.moduleGraph.getModuleById(RESOLVED_ID);
        if (!module || !normalizePath(file).startsWith(`${normalizePath(resolve(folder))}/`)) return;
        client.moduleGraph.invalidateModule(module);
        client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
