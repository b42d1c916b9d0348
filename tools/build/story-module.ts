import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Story } from '../../src/engine/story.ts';
import { describeProblem } from '../story/compile.ts';
import { loadStory } from '../story/load.ts';
import { layOutChart } from './chart-layout.ts';

const MODULES: Record<string, (story: Story) => unknown> = {
  '\0virtual:story': (story) => story,
  '\0virtual:chart': layOutChart,
};

/** Serves the checked story, and its flowchart. A fault in it fails the build, or shows as an overlay in development. */
export function storyModule(folder = 'story'): Plugin {
  return {
    name: 'story-module',
    resolveId: (id) => (`\0${id}` in MODULES ? `\0${id}` : null),
    load(id) {
      const derive = MODULES[id];
      if (!derive) return null;
      const { story, problems } = loadStory(folder);
      if (problems.length > 0) this.error(problems.map(describeProblem).join('\n'));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(derive(story)))});`;
    },
    configureServer({ watcher, environments: { client } }) {
      watcher.add(resolve(folder)).on('all', (_, file) => {
        if (!normalizePath(file).startsWith(`${normalizePath(resolve(folder))}/`)) return;
        for (const id of Object.keys(MODULES)) {
          const module = client.moduleGraph.getModuleById(id);
          if (module) client.moduleGraph.invalidateModule(module);
        }
        client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
