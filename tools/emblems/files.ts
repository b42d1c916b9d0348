/** The emblem's files, by name. Tracing every shape takes seconds, so they are kept until what they are made from changes. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emblemReader } from '../../src/art/emblem/reader.ts';
import { headFile, packMeaning, shapeFile, tailFile, type WordShard } from '../../src/art/emblem/shards.ts';
import type { Emblem, EmblemShape } from '../../src/art/emblem/types.ts';
import { LANGUAGES, unaccented } from '../../src/art/emblem/words.ts';
import { buildCatalogue } from './catalogue.ts';
import { EMOJIBASE, FLUENT, GAME_ICONS, readPackageFile } from './sources.ts';
import { TABLES } from './table.ts';

const CACHE = 'node_modules/.cache/emblems';
const RULES = ['shards', 'types', 'words'].map((name) => `src/art/emblem/${name}.ts`);

export interface EmblemFiles {
  /** It changes whenever any file does, since a word's file gives its shape by number. */
  version: string;
  files: Record<string, string>;
}

function shard(): Record<string, string> {
  const { shapes, words } = buildCatalogue();
  const shapeShards: Record<string, Record<number, EmblemShape>> = {};
  const wordShards: Record<string, WordShard> = {};
  for (const [number, shape] of shapes.entries())
    shapeShards[shapeFile(number)] = { ...shapeShards[shapeFile(number)], [number]: shape };
  for (const language of LANGUAGES)
    for (const [word, meaning] of words[language]) {
      const plain = unaccented(word).replaceAll('-', '');
      const isGuessed = /^[a-z]{4,}$/.test(unaccented(word)) && meaning.role !== 'keyword';
      for (const file of isGuessed ? [headFile(plain), tailFile(plain)] : [headFile(plain)]) {
        wordShards[file] ??= {};
        wordShards[file][language] ??= {};
        wordShards[file][language][word] = packMeaning(meaning);
      }
    }
  const shards = Object.entries({ ...shapeShards, ...wordShards });
  return Object.fromEntries(shards.map(([name, content]) => [name, JSON.stringify(content)]));
}

function currentVersion(): string {
  const hash = createHash('sha256');
  const within = (folder: string): string[] => readdirSync(folder).map((file) => join(folder, file));
  const tools = within('tools/emblems').filter((file) => !file.endsWith('.test.ts'));
  for (const file of [...within(TABLES), ...tools, ...RULES].sort()) hash.update(readFileSync(file));
  for (const name of [GAME_ICONS, FLUENT, EMOJIBASE])
    hash.update(readPackageFile<{ version: string }>(`${name}/package.json`).version);
  return hash.digest('hex').slice(0, 8);
}

export function emblemFiles(): EmblemFiles {
  const version = currentVersion();
  const kept = join(CACHE, `${version}.json`);
  if (!existsSync(kept)) {
    // Another build may be reading it.
    const draft = `${kept}.${process.pid}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, JSON.stringify(shard()));
    renameSync(draft, kept);
  }
  return { version, files: JSON.parse(readFileSync(kept, 'utf8')) };
}

/** Finds emblems under Node, from the same files as the game. */
export function localEmblems({ files } = emblemFiles()): (text: string) => Promise<Emblem> {
  return emblemReader(async (file) => JSON.parse(files[file] ?? ''));
}
