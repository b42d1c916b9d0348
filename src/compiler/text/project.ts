/** The story, the interface's messages and their translations, read from a project's folders. */
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Story } from '../../engine/story.ts';
import { SOURCE_LOCALE } from '../messages/catalogue.ts';
import type { Compiled } from '../story/compile.ts';
import { readText, translationPaths } from '../story/load.ts';
import { messageTexts, storyTexts, type Text } from './texts.ts';
import { addTypedWords, translatedStory } from './translated-story.ts';
import { readTranslation, statusOf, type Translation, type TranslationStatus } from './translations.ts';

export interface Folders {
  story: string;
  /** Left out for a story that is checked on its own. */
  messages?: string;
}

export const FOLDERS = { story: 'story', messages: 'messages' } satisfies Folders;

export interface Languages {
  /** Each place's `file` is its path from the project's root. */
  texts: Text[];
  translations: Map<string, Translation & { status: TranslationStatus }>;
}

function readAll(paths: string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, readText(path)]));
}

function messagePaths({ messages }: Folders, locale: string): string[] {
  if (!messages || !existsSync(join(messages, locale))) return [];
  const names = readdirSync(join(messages, locale)).filter((name) => name.endsWith('.json'));
  return names.map((name) => posix.join(messages, locale, name));
}

/** Samples that try out other scripts. They are only for tests and development, unless a game offers them. */
const TEST_LOCALES = ['ar', 'ja'];

/** The languages of a release: those that the game offers, and any other that its own texts are translated into. */
export function releasedLocales({ game }: Compiled, { story }: Folders): string[] {
  const begun = translationPaths(story)
    .map(({ locale }) => locale)
    .filter((it) => !TEST_LOCALES.includes(it));
  return [...new Set([...(game?.languages ?? []), ...begun])].filter((it) => it !== SOURCE_LOCALE).sort();
}

/** Those, and any that only the interface is translated into so far. */
export function localesInWork(compiled: Compiled, folders: Folders): string[] {
  const begun = localesIn(folders).filter((it) => !TEST_LOCALES.includes(it));
  return [...new Set([...releasedLocales(compiled, folders), ...begun])].sort();
}

/** Every language that anything is translated into. */
export function localesIn({ story, messages }: Folders = FOLDERS): string[] {
  const folders = messages && existsSync(messages) ? readdirSync(messages, { withFileTypes: true }) : [];
  const locales = [
    ...translationPaths(story).map(({ locale }) => locale),
    ...folders.filter((it) => it.isDirectory()).map(({ name }) => name),
  ];
  return [...new Set(locales)].filter((locale) => locale !== SOURCE_LOCALE).sort();
}

export function loadLanguages(compiled: Compiled, folders: Folders = FOLDERS, locales = localesIn(folders)): Languages {
  const rooted = (text: Text): Text => ({
    ...text,
    places: text.places.map((place) => ({ ...place, file: posix.join(folders.story, place.file) })),
  });
  const texts = [...storyTexts(compiled).map(rooted), ...messageTexts(readAll(messagePaths(folders, SOURCE_LOCALE)))];
  const translations = locales.map((locale) => {
    const paths = translationPaths(folders.story).filter((it) => it.locale === locale);
    const story = readAll(paths.map(({ path }) => posix.join(folders.story, path)));
    const translation = readTranslation(locale, story, readAll(messagePaths(folders, locale)));
    return [locale, { ...translation, status: statusOf(compiled.story, texts, translation) }] as const;
  });
  return { texts, translations: new Map(translations) };
}

/** The story as the game gets it in a language. Every edition takes typed words in all of them. */
export function storyIn({ story }: Compiled, { texts, translations }: Languages, locale: string): Story {
  const translated = translations.get(locale)?.status.usable;
  const copy = translated ? translatedStory(story, texts, translated, locale) : structuredClone(story);
  for (const { status } of translations.values()) addTypedWords(copy, status.usable);
  return copy;
}
