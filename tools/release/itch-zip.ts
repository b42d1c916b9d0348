import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { limitProblems, type PackedFile } from './itch-limits.ts';
import { linkProblems } from './page-links.ts';

// The game registers no service worker in a frame, and every game on itch.io shares one origin.
const SERVICE_WORKER = /^(?:sw|workbox-[^/]+)\.js(?:\.map)?$/;

function filesToPack(dist: string): PackedFile[] {
  return readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((path) => !SERVICE_WORKER.test(path))
    .sort()
    .flatMap((path) => {
      const stats = statSync(join(dist, path));
      return stats.isFile() ? { path, bytes: stats.size } : [];
    });
}

/** Zips a built game for itch.io and returns what went in. Throws, leaving no zip, if it would not run there. */
export function writeItchZip(dist: string, zipPath: string): PackedFile[] {
  // An earlier zip must not be mistaken for the build that was refused.
  rmSync(zipPath, { force: true });
  const page = join(dist, 'index.html');
  if (!existsSync(page)) throw new Error(`There is no index.html in ${dist}. Run "npm run build" first.`);

  const files = filesToPack(dist);
  const paths = files.map(({ path }) => path);
  const problems = [...limitProblems(files), ...linkProblems(readFileSync(page, 'utf8'), paths)];
  if (problems.length > 0) throw new Error(['This build is not fit for itch.io:', ...problems].join('\n- '));

  mkdirSync(dirname(zipPath), { recursive: true });
  const contents = Object.fromEntries(paths.map((path) => [path, readFileSync(join(dist, path))]));
  writeFileSync(zipPath, zipSync(contents, { level: 9 }));
  return files;
}
