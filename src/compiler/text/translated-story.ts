/** The story in another language. Only its words differ, so a run reads the same way in every edition. */

import { UNTRANSLATED } from '../../engine/languages.ts';
import type { Story } from '../../engine/story.ts';
import { withPluralsOf } from '../../engine/text.ts';
import { compileMarkup } from '../story/infer.ts';
import type { Text, TextLocation } from './texts.ts';

type JsonObject = Record<string | number, unknown>;

function update(
  story: Story,
  { table, entry = '', path, isKey }: TextLocation,
  change: (old: unknown) => unknown,
): void {
  if (!table || isKey) return;
  const steps = [entry, ...path];
  const last = steps.pop() ?? '';
  const holder = steps.reduce<JsonObject>((branch, step) => {
    branch[step] ??= {};
    return branch[step] as JsonObject;
  }, story[table]);
  holder[last] = change(holder[last]);
}

export function wordsIn(list: string): string[] {
  return list.split(/[,،、，]/).flatMap((word) => word.trim() || []);
}

/** Lets a player type in any language, whichever they read in. It changes the story in place. */
export function addTypedWords(story: Story, translated: Map<Text, string>): void {
  for (const [{ kind, places }, list] of translated) {
    if (kind !== 'words') continue;
    for (const place of places) update(story, place, (old) => [...new Set([...(old as string[]), ...wordsIn(list)])]);
  }
}

/** A copy of the story with these texts in it. Each that is left in the source language is marked as such. */
export function translatedStory(source: Story, texts: Text[], translated: Map<Text, string>, locale: string): Story {
  const story = structuredClone(source);
  // A run holds a derived variable in the source language, so here its own wording is written in instead.
  const derived = [...translated].filter(([{ kind }]) => kind === 'derived');
  const spelledOut = (text: string): string =>
    derived.reduce(
      (result, [{ places }, wording]) => result.replaceAll(`{${places[0]?.path.at(-1)}}`, () => wording),
      text,
    );
  for (const text of new Set([...texts, ...translated.keys()])) {
    const { kind, book = '', places } = text;
    const wording = translated.get(text);
    if (kind === 'words' || kind === 'derived' || (kind === 'form' && !wording)) continue;
    const hasMarkup = kind === 'line' && story.books[book]?.markup;
    const compiled = wording && withPluralsOf(locale, spelledOut(hasMarkup ? compileMarkup(wording) : wording));
    for (const place of places) update(story, place, (old) => compiled ?? UNTRANSLATED + old);
  }
  return story;
}
