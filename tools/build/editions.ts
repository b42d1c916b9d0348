/** What the build serves in each language. */

import { literalMessage, readMessages, SOURCE_LOCALE } from '../../src/compiler/messages/catalogue.ts';
import { type GameFile, gameText } from '../../src/compiler/schema/game.ts';
import type { Compiled } from '../../src/compiler/story/compile.ts';
import { locatedIn } from '../../src/compiler/story/locate.ts';
import { splitStory } from '../../src/compiler/story/split-story.ts';
import {
  FOLDERS,
  type Languages,
  loadLanguages,
  localesIn,
  releasedLocales,
  storyIn,
} from '../../src/compiler/text/project.ts';
import { PSEUDO_LOCALE, pseudoTranslation } from '../../src/compiler/text/pseudo.ts';
import type { Text } from '../../src/compiler/text/texts.ts';
import type { KnownLanguage } from '../../src/systems/editions.ts';

type Words = Record<string, string>;

const ON_FIRST_PAGE = ['title', 'name', 'shortName', 'subtitle', 'description', 'fiction', 'content'];

/** Those whose keys begin with `prefix`, by the rest of their keys. */
function under(prefix: string, entries: [string, string][]): Words {
  const own = entries.filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, text]) => [key.slice(prefix.length), text]));
}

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
  readonly game: GameFile;
  readonly #languages: Languages;
  readonly #split = new Map<string, ReturnType<typeof splitStory>>();

  constructor(compiled: Compiled, game: GameFile, folder: string, withTestLanguages: boolean) {
    this.game = game;
    this.compiled = compiled;
    const folders = { ...FOLDERS, story: folder };
    const locales = new Set([...releasedLocales(compiled, folders), ...(withTestLanguages ? localesIn(folders) : [])]);
    this.#languages = loadLanguages(compiled, folders, [...locales].sort());
    if (!withTestLanguages) return;
    const status = { usable: pseudoTranslation(this.#languages.texts), stale: [], missing: [], problems: [] };
    this.#languages.translations.set(PSEUDO_LOCALE, {
      locale: PSEUDO_LOCALE,
      entries: new Map(),
      problems: [],
      status,
    });
  }

  get locales(): string[] {
    return [SOURCE_LOCALE, ...this.#languages.translations.keys()];
  }

  /** The checker's messages about the translations. A stale or missing text is no fault. */
  get faults(): string[] {
    return [...this.#languages.translations.values()].flatMap(({ status }) =>
      status.problems.map((problem) => locatedIn('', problem)),
    );
  }

  /** Every language, for the first page. Only one that is offered has its name and that page's words. */
  get known(): KnownLanguage[] {
    return this.locales.map((locale) => ({
      locale,
      dir: directionOf(locale),
      ...(this.game.languages.includes(locale) && { name: ownName(locale), words: this.openingIn(locale) }),
    }));
  }

  storyIn(locale: string): ReturnType<typeof splitStory> {
    const split =
      this.#split.get(locale) ??
      splitStory({ ...this.compiled, story: storyIn(this.compiled, this.#languages, locale) });
    this.#split.set(locale, split);
    return split;
  }

  /** The interface's messages, and game.json's texts as more of them. A translation has only those that it translates. */
  messagesIn(locale: string): Words {
    const own = Object.entries(this.#gameTextsIn(locale)).map(([name, text]) => [`game.${name}`, literalMessage(text)]);
    return { ...this.#interfaceIn(locale), ...Object.fromEntries(own) };
  }

  /** The words of the first page and the web manifest, by their names in opening.json and game.json. */
  openingIn(locale: string): Words {
    const own = Object.entries(this.#gameTextsIn(locale)).filter(([name]) => ON_FIRST_PAGE.includes(name));
    return { ...under('opening.', Object.entries(this.#interfaceIn(locale))), ...Object.fromEntries(own) };
  }

  #interfaceIn(locale: string): Words {
    return locale === SOURCE_LOCALE ? readMessages() : under('interface/', this.#translated(locale, 'message'));
  }

  #gameTextsIn(locale: string): Words {
    if (locale !== SOURCE_LOCALE) return under('game/', this.#translated(locale, 'game'));
    return { ...Object.fromEntries(Object.keys(gameText.shape).map((name) => [name, ''])), ...this.game.text };
  }

  #translated(locale: string, kind: Text['kind']): [id: string, wording: string][] {
    const usable = [...(this.#languages.translations.get(locale)?.status.usable ?? [])];
    return usable.filter(([text]) => text.kind === kind).map(([{ id }, wording]) => [id, wording]);
  }
}
