import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { seeded } from '../../art/random.ts';
import { missingIcons } from '../media/icons.ts';
import { ownFileFaults } from '../media/own-files.ts';
import { findPainter, painterPath, paintersOf } from '../media/painters.ts';
import { type Compiled, compileStory } from './compile.ts';
import { parseJson } from './json.ts';
import { stampLines } from './line-ids.ts';
import { nearMiss, type Problem } from './problem.ts';

const TRANSLATION = /^(?:[^/]+\/)?translations\/([^/]+)\/[^/]+$/;

function jsonPaths(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.json') && !/^(schemas|public|tests\/fixtures)\/|(^|\/)(\.|art\/)/.test(path))
    .sort();
}

export function storyPaths(folder: string): string[] {
  return jsonPaths(folder).filter((path) => !TRANSLATION.test(path));
}

export function translationPaths(folder: string): { path: string; locale: string }[] {
  return jsonPaths(folder).flatMap((path) => {
    const locale = TRANSLATION.exec(path)?.[1];
    return locale ? [{ path, locale }] : [];
  });
}

/** Strict, since story:stamp writes back what it reads. */
export function readText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

/** Every JSON file under a story folder, by its path within it. */
export function readStoryFiles(folder = 'story'): Record<string, string> {
  return Object.fromEntries(storyPaths(folder).map((path) => [path, readText(join(folder, path))]));
}

const MEDIA = {
  // The MP3 is the one file that a recording needs: every browser plays it.
  tracks: (id: string): string => `assets/music/${id}.mp3`,
  sounds: (id: string): string => `assets/sounds/${id}.mp3`,
};

function missingPainters({ story, files }: Compiled, root: string, folder: string): Problem[] {
  return (['backgrounds', 'effects', 'props'] as const).flatMap((table) =>
    Object.entries(story[table]).flatMap(([id, entry]) => {
      const kind = ({ backgrounds: 'settings', effects: 'effects', props: 'things' } as const)[table];
      if ('image' in entry || findPainter(folder, kind, id, entry.book)) return [];
      const path = relative(root, painterPath(folder, kind, id, entry.book)).replaceAll('\\', '/');
      return [{ file: files[`${table}/${id}`] ?? '', scene: id, message: `There is no ${path}.` }];
    }),
  );
}

function missingLooks({ story, files }: Compiled, folder: string): Problem[] {
  const looks = paintersOf(folder, 'looks');
  return Object.entries(story.characters).flatMap(([id, { figure, images }]) => {
    if (!figure || images || looks.has(figure)) return [];
    const message = `There is no look "${figure}" in any art/looks folder.${nearMiss(figure, looks.keys())}`;
    return [{ file: files[`characters/${id}`] ?? '', scene: id, field: 'figure', message }];
  });
}

function missingBeds({ story, files }: Compiled, root: string): Problem[] {
  const folder = join(root, 'assets/ambience');
  const beds = (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => /^(.+)\.mp3$/.exec(file)?.[1] ?? []);
  return Object.entries(story.backgrounds).flatMap(([id, { ambience }]) => {
    if (!ambience || beds.includes(ambience)) return [];
    const message = `There is no assets/ambience/${ambience}.mp3.${nearMiss(ambience, beds)}`;
    return [{ file: files[`backgrounds/${id}`] ?? '', scene: id, field: 'ambience', message }];
  });
}

/** Figures with no look, settings with no painter or bed, and tracks and sounds with no recording, in the project at `root`. */
export function missingMedia(compiled: Compiled, root = '.', folder = join(root, 'story')): Problem[] {
  const { story, files } = compiled;
  const missingFiles = (['tracks', 'sounds'] as const).flatMap((table) =>
    Object.entries(story[table])
      .flatMap(([id, entry]) => ('file' in entry ? [] : [id]))
      .filter((id) => !existsSync(join(root, MEDIA[table](id))))
      .map((id) => ({ file: files[`${table}/${id}`] ?? '', scene: id, message: `There is no ${MEDIA[table](id)}.` })),
  );
  return [
    ...missingLooks(compiled, folder),
    ...missingPainters(compiled, root, folder),
    ...missingFiles,
    ...missingBeds(compiled, root),
    ...missingIcons(folder),
    ...ownFileFaults(compiled, folder),
  ];
}

/** Gives new lines their ids in memory alone, the same ones each time. */
function asIfStamped([path, text]: [string, string]): [string, string] {
  const { tree } = parseJson(text);
  return [path, tree ? stampLines(text, tree, seeded(path)).text : text];
}

/** A `draft` may have lines with no id. */
export function loadStory(folder = 'story', { draft = false } = {}): Compiled {
  const texts = readStoryFiles(folder);
  const compiled = compileStory(draft ? Object.fromEntries(Object.entries(texts).map(asIfStamped)) : texts);
  return { ...compiled, problems: [...compiled.problems, ...missingMedia(compiled, '.', folder)] };
}
