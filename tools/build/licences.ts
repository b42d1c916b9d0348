import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { StorySource } from './story-source.ts';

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

/**
 * Writes licences.txt for every bundle that this one plugin has been given to: the page's and each worker's.
 * Vite's own `build.license` sees one bundle, and leaves out packages that supply only files, as the fonts do.
 */
export function licences(source: StorySource): Plugin {
  const packages = new Set<string>();
  return {
    name: 'licences',
    generateBundle(_, bundle): void {
      const folders = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
        .flatMap((path) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(normalizePath(path)) ?? []);
      for (const folder of new Set(folders)) packages.add(packageSection(folder));
    },
    writeBundle({ dir = '' }): void {
      const own = join(source.folder, 'LICENSE');
      const sections = [
        ...(existsSync(own) ? [section(source.current().editions?.game.text.name ?? '', own)] : []),
        section('Starwood Academy', 'LICENSE'),
        ...[...packages].sort(),
        section('Shapes and their words', 'assets/SHAPES-LICENSE.txt'),
        section('Instrument samples', 'assets/SOUNDFONT-LICENSE.txt'),
      ];
      writeFileSync(join(dir, 'licences.txt'), BYTE_ORDER_MARK + sections.join('\n'));
    },
  };
}
