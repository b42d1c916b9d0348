import { type Plugin, runnerImport } from 'vite';
import { looksModule } from './game-art.ts';
import type { StorySource } from './story-source.ts';

const LOOKS = '\0virtual:looks';
const PAINTER = '\0painter';

/** A look may make its paths as it loads. Nothing is drawn here, so any call will do. */
const UNDRAWN: unknown = new Proxy(class {}, { construct: () => new Proxy({}, { get: () => () => undefined }) });

/**
 * `#game/looks` for the page, which poses figures and never paints them: each look's measures and colors, with an
 * empty function for each painter that it has. `whole` serves the real module.
 */
async function lookOutlinesModule(whole: Plugin): Promise<string> {
  const lacking = ['Path2D', 'DOMMatrix'].filter((name) => !(name in globalThis));
  for (const name of lacking) Reflect.set(globalThis, name, UNDRAWN);
  try {
    const { module } = await runnerImport<Record<'looks' | 'measures', object>>('#game/looks', { plugins: [whole] });
    // A face's outline is a path, and is only painted.
    const looks = JSON.stringify(module.looks, (key, value) => {
      if (key === 'outline') return undefined;
      return typeof value === 'function' ? PAINTER : value;
    });
    return `const painter = () => {};
export const looks = ${looks.replaceAll(JSON.stringify(PAINTER), 'painter')};
export const measures = ${JSON.stringify(module.measures)};`;
  } finally {
    for (const name of lacking) Reflect.deleteProperty(globalThis, name);
  }
}

/** Comes before `media` among the page's plugins, and not among the worker's. */
export function lookOutlines({ folder }: StorySource, { resolveId }: Plugin): Plugin {
  const load = (id: string): string | null => (id === LOOKS ? looksModule(folder, () => true) : null);
  return {
    name: 'look-outlines',
    enforce: 'pre',
    load(id) {
      if (id === '\0virtual:later-looks') return '';
      // The development server gives the page and the worker the same modules.
      if (id !== LOOKS || this.environment.mode !== 'build') return load(id);
      return lookOutlinesModule({ name: 'looks', enforce: 'pre', resolveId, load });
    },
  };
}
