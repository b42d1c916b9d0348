/** An edition is one language's download: its interface messages and its story manifest. This switches between them. */
import { batch, type ReadonlySignal } from '@preact/signals-core';
import type { Uses } from './game.ts';
import type { MessageCatalogue } from './language.ts';
import type { Manifest } from './library.ts';

export interface Edition extends Manifest {
  catalogue: MessageCatalogue;
}

/** By locale. */
export type EditionLoaders = Record<string, () => Promise<Edition>>;

export interface KnownLanguage {
  locale: string;
  dir: 'ltr' | 'rtl';
  /** In itself. A language with none is not offered, and is reached only by `?lang=`. */
  name?: string;
  words?: Record<string, string>;
}

export interface LanguageChoice {
  known: KnownLanguage[];
  /** The game follows once that edition has come. */
  wanted: ReadonlySignal<string>;
  /** Also keeps it for later visits. */
  choose(locale: string): void;
  /** Later visits go by the browser's language again. */
  forget(): void;
}

type Needs = Uses<'t' | 'language' | 'library' | 'reader' | 'notices'>;

/** Keeps the game in the language that is wanted. Play goes on in the old one until everything can change at once. */
export function followLanguage(game: Needs, wanted: ReadonlySignal<string>, editions: EditionLoaders): void {
  const { t, language, library, reader, notices } = game;
  wanted.subscribe(async (locale) => {
    const edition = locale !== t.locale && (await editions[locale]?.());
    if (!edition) return;
    await library.prepare(edition, (apply) => {
      if (wanted.value !== locale || t.locale === locale) return;
      batch(() => {
        apply();
        language.catalogue.value = edition.catalogue;
        reader.reword();
        notices.reword();
      });
    });
  });
}
