/** What the build serves in each language. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MESSAGES, readMessages, SOURCE_LOCALE } from '../../src/compiler/messages/catalogue.ts';
import type { Compiled } from '../../src/compiler/story/compile.ts';
import { locatedIn } from '../../src/compiler/story/locate.ts';
import { splitStory } from '../../src/compiler/story/split-story.ts';
import { FOLDERS, type Languages, loadLanguages, storyIn } from '../../src/compiler/text/project.ts';
import { PSEUDO_LOCALE, pseudoTranslation } from '../../src/compiler/text/pseudo.ts';
import type { KnownLanguage } from '../../src/systems/editions.ts';

type Words = Record<string, string>;

function ownName(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(locale));
}

function directionOf(locale: string): KnownLanguage['dir'] {
  const described = new Intl.Locale(locale) as Intl.Locale & { textInfo: { direction?: string } };
  // Node 24 made the property a method.
  return (described.getTextInfo?.() ?? described.textInfo).direction === 'rtl' ? 'rtl' : 'ltr';
}

export class Editions {
  readonly compiled: Compiled;
  readonly #languages: Languages;
  readonly #split = new Map<string, ReturnType<typeof splitStory>>();

  constructor(compiled: Compiled, folder: string) {
    this.compiled = compiled;
    this.#languages = loadLanguages(compiled, { ...FOLDERS, story: folder });
    const standing = { usable: pseudoTranslation(this.#languages.texts), stale: [], missing: [], problems: [] };
    this.#languages.translations.set(PSEUDO_LOCALE, {
      locale: PSEUDO_LOCALE,
      entries: new Map(),
      problems: [],
      standing,
    });
  }

  get locales(): string[] {
    return [SOURCE_LOCALE, ...this.#languages.translations.keys()];
  }

  /** The checker's messages about the translations. A stale or missing text is no fault. */
  get faults(): string[] {
    return [...this.#languages.translations.values()].flatMap(({ standing }) =>
      standing.problems.map((problem) => locatedIn('', problem)),
    );
  }

  /** Every language, for the first page. Only one that is offered has its name and that page's words. */
  get known(): KnownLanguage[] {
    const { offered } = JSON.parse(readFileSync(join(MESSAGES, 'languages.json'), 'utf8').trim());
    return this.locales.map((locale) => ({
      locale,
      dir: directionOf(locale),
      ...(offered.includes(locale) && { name: ownName(locale), words: this.openingIn(locale) }),
    }));
  }

  storyIn(locale: string): ReturnType<typeof splitStory> {
    const split =
      this.#split.get(locale) ??
      splitStory({ ...this.compiled, story: storyIn(this.compiled, this.#languages, locale) });
    this.#split.set(locale, split);
    return split;
  }

  /** Those that are translated. The game itself holds the source language's. */
  messagesIn(locale: string): Words {
    const usable = [...(this.#languages.translations.get(locale)?.standing.usable ?? [])];
    const messages = usable.filter(([{ kind }]) => kind === 'message');
    return Object.fromEntries(messages.map(([{ id }, wording]) => [id.slice('interface/'.length), wording]));
  }

  /** The words of the first page and the web manifest, by their names in opening.json. They take no values. */
  openingIn(locale: string): Words {
    const messages = Object.entries(locale === SOURCE_LOCALE ? readMessages() : this.messagesIn(locale));
    const own = messages.filter(([key]) => key.startsWith('opening.'));
    return Object.fromEntries(own.map(([key, text]) => [key.slice('opening.'.length), text]));
  }
}
