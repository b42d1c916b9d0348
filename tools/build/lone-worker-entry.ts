import type { Plugin } from 'vite';

/** WebKit runs a worker's entry a second time if another chunk imports it, so all that it needs goes in a chunk apart. */
export function loneWorkerEntry(): Plugin {
  const entries = new Set<string>();
  return {
    name: 'lone-worker-entry',
    moduleParsed({ id, isEntry }): void {
      if (isEntry) entries.add(id);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: 'painting', tags: ['$initial'], test: (id) => !entries.has(id) }] },
    }),
    generateBundle(_, bundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { fileName } of chunks.filter(({ isEntry }) => isEntry)) {
        const importer = chunks.find(({ imports }) => imports.includes(fileName));
        if (importer) this.error(`${importer.fileName} imports the worker's entry, which WebKit would then run twice.`);
      }
    },
  };
}
