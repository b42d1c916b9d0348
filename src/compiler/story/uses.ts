/** Which entries of the catalogues a story, or a part of it, refers to. */
import {
  booksInOrder,
  type CatalogueName,
  loadedScenes,
  type Scene,
  type Story,
  targetScenes,
} from '../../engine/story.ts';
import { INTERFACE_SOUNDS } from '../../engine/vocabulary.ts';
import { TABLES_OF_KIND } from '../schema/roles.ts';
import type { Compiled } from './compile.ts';

/** The keys, such as "items/lamp", of all that the entries with these keys refer to. */
export function referredToBy(fields: Compiled['fields'], keys: string[]): Set<string> {
  return new Set(
    keys
      .flatMap((key) => fields[key] ?? [])
      .flatMap(({ role, value }) =>
        ((role.refersTo && TABLES_OF_KIND[role.refersTo]) ?? []).map((table) => `${table}/${value}`),
      ),
  );
}

/** Those that the first book may begin with. */
export function openingScenes(story: Story): Scene[] {
  const [first] = booksInOrder(story);
  return loadedScenes(story).filter(({ id }) => first && targetScenes(first.start).includes(id));
}

/** The story without the settings, tracks and sounds that neither a book nor the interface can call for. */
export function withUsedMedia({ story, fields }: Pick<Compiled, 'story' | 'fields'>): Story {
  // A book's music counts only where a scene is left with it.
  const users = Object.keys(fields).filter((key) => !key.startsWith('books/'));
  const used = new Set([
    ...referredToBy(fields, users),
    ...Object.values(story.scenes).map(({ bgm }) => `tracks/${bgm}`),
    ...INTERFACE_SOUNDS.map((id) => `sounds/${id}`),
  ]);
  const usedOf = <Name extends CatalogueName>(table: Name): Story[Name] =>
    Object.fromEntries(Object.entries(story[table]).filter(([id]) => used.has(`${table}/${id}`))) as Story[Name];
  return { ...story, backgrounds: usedOf('backgrounds'), tracks: usedOf('tracks'), sounds: usedOf('sounds') };
}
