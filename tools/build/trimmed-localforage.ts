import { normalizePath, type Plugin } from 'vite';

/** The game stores in IndexedDB alone, so localForage is built from its sources, without its other two drivers. */
export function trimmedLocalForage(): Plugin {
  return {
    name: 'trimmed-localforage',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ resolve: { alias: [{ find: /^localforage$/, replacement: 'localforage/src/localforage.js' }] } }),
    transform(code, id) {
      const file = /\/localforage\/src\/(.+)/.exec(normalizePath(id))?.[1];
      if (file === 'utils/promise.js') return 'export default Promise;';
      if (file === 'utils/serializer.js') return 'export default {};';
      return file === 'localforage.js'
        ? code.replace(/^.*(websqlDriver|localstorageDriver|WEBSQL|LOCALSTORAGE).*$/gm, '')
        : null;
    },
  };
}
