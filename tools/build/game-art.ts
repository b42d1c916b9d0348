/** The source of the modules through which the engine reaches a game's painters. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import { findPainter, findShared, measuresPath, paintersOf } from '../../src/compiler/media/painters.ts';
import type { Story } from '../../src/engine/story.ts';

export const quoted = (path: string): string => JSON.stringify(normalizePath(resolve(path)));

/** Imports the default export of each file, and exports them as one record. */
function record(name: string, files: [id: string, path: string][]): string {
  const imports = files.map(([, path], index) => `import ${name}${index} from ${quoted(path)};\n`);
  const entries = files.map(([id], index) => `${JSON.stringify(id)}: ${name}${index}`);
  return `${imports.join('')}export const ${name} = { ${entries.join(', ')} };\n`;
}

/** The looks that pass the test, and the measures of all. */
export function looksModule(folder: string, isWanted: (id: string) => boolean): string {
  const looks = [...paintersOf(folder, 'looks')];
  const measures = looks.map(([id, path]): [string, string] => [id, measuresPath(path)]);
  return (
    record(
      'looks',
      looks.filter(([id]) => isWanted(id)),
    ) +
    record(
      'measures',
      measures.filter(([, path]) => existsSync(path)),
    )
  );
}

/** Importing it adds the looks that pass the test to those that are known. */
export function laterLooksModule(folder: string, isWanted: (id: string) => boolean): string {
  const looks = [...paintersOf(folder, 'looks')].filter(([id]) => isWanted(id));
  return `import { addLooks } from '#art/figures/looks.ts';\n${record('looks', looks)}addLooks(looks);`;
}

export function effectsModule(folder: string): string {
  return record('effects', [...paintersOf(folder, 'effects')]);
}

export function sharedModule(folder: string, name: string): string {
  const path = findShared(folder, name);
  return path ? `export { default } from ${quoted(path)};` : 'export default undefined;';
}

/** The painters of evidence and items. Those of one case, or of one book and no case, are one download. */
function thingGroups(story: Story, folder: string): Map<string, [id: string, path: string][]> {
  const groups = new Map<string, [string, string][]>();
  for (const [id, thing] of Object.entries({ ...story.props, ...story.items, ...story.evidence })) {
    const path = 'image' in thing && thing.image ? undefined : findPainter(folder, 'things', id, thing.book);
    const group = ('case' in thing && thing.case) || thing.book || 'shared';
    if (path) groups.set(group, [...(groups.get(group) ?? []), [id, path]]);
  }
  return groups;
}

export function thingIndexModule(story: Story, folder: string): string {
  const groups = [...thingGroups(story, folder)].map(
    ([group, things]) =>
      `{ ids: ${JSON.stringify(things.map(([id]) => id))}, load: () => import("virtual:things-${group}") }`,
  );
  return `export default [${groups.join(', ')}];`;
}

export function thingGroupModule(story: Story, folder: string, group: string): string {
  return record('things', thingGroups(story, folder).get(group) ?? []);
}
