import type { Plugin } from 'vite';

const DYNAMIC_IMPORT = /\bimport\((["`]\.\/[\w.-]+\.js["`])\)/g;

/** Sends every `import()` of a chunk through src/platform/scripts.ts, so that no caller has to think of retrying. */
export function retriedImports(): Plugin {
  return {
    name: 'retried-imports',
    generateBundle: {
      // Vite must first have found the imports, to preload what they need.
      order: 'post',
      handler(_, bundle): void {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk') continue;
          chunk.code = chunk.code.replace(DYNAMIC_IMPORT, 'loadScript($1,import.meta.url)');
        }
      },
    },
  };
}
