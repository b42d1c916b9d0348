import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Compiled, compileStory } from './compile.ts';

/** Every JSON file under a story folder, by its path within it. */
export function readStoryFiles(folder = 'story'): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  return Object.fromEntries(
    paths
      .filter((path) => path.endsWith('.json') && !path.startsWith('schemas/'))
      .sort()
      .map((path) => [path, new TextDecoder().decode(readFileSync(join(folder, path)))]),
  );
}

export function loadStory(folder = 'story'): Compiled {
  return compileStory(readStoryFiles(folder));
}
