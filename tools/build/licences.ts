import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** Shipped without passing through the bundler: inside localForage's own bundle, and as the service worker. */
const UNSEEN_PACKAGES = ['lie', 'immediate', 'workbox-core'];
const RULE = '='.repeat(78);
/** Static hosts send text files with no charset. */
const BYTE_ORDER_MARK = '\uFEFF';

function section(title: string, file: string): string {
  return `${RULE}\n${title}\n${RULE}\n\n${readFileSync(file, 'utf8').trim()}\n`;
}

function packageSection(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is in the build, but has no licence file to ship with it.`);
  return section(`${name} ${version}`, join(folder, file));
}

/** Emits licences.txt. Vite's own `build.license` leaves out packages that supply only files, as the fonts do. */
export function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      const folders = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
        .flatMap((path) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(normalizePath(path)) ?? []);
      const packages = [...folders, ...UNSEEN_PACKAGES.map((name) => `node_modules/${name}`)];
      const sections = [
        section('Starwood Academy', 'LICENSE'),
        ...[...new Set([...new Set(packages)].map(packageSection))].sort(),
        section('Instrument samples', 'assets/SOUNDFONT-LICENSE.txt'),
      ];
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: BYTE_ORDER_MARK + sections.join('\n') });
    },
  };
}
