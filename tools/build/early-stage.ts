import type { Plugin } from 'vite';

/**
 * Has the page itself ask for the canvas's script, which fills the round trip in which the line would otherwise wait
 * for the entry script. Preloading any more would hold up the first button.
 */
export function earlyStage(): Plugin {
  return {
    name: 'early-stage',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const stage = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === 'stage');
      if (!stage) throw new Error('The build has no chunk named "stage" to preload.');
      const attrs = { rel: 'modulepreload', crossorigin: true, fetchpriority: 'low', href: `./${stage.fileName}` };
      return [{ tag: 'link', attrs, injectTo: 'head' }];
    },
  };
}
