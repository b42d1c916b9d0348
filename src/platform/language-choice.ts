import { signal } from '@preact/signals-core';
import type { KnownLanguage, LanguageChoice } from '../systems/editions.ts';

/** Defined in index.html, which chooses the first language before anything is drawn. */
declare const LANGUAGES: { key: string; known: KnownLanguage[]; first: KnownLanguage };

/** The preference is in localStorage, since the first page cannot wait for IndexedDB. */
function store(change: (storage: Storage) => void): void {
  try {
    change(localStorage);
  } catch {
    // With storage denied, a choice lasts for the visit.
  }
}

export function browserLanguageChoice(): LanguageChoice {
  const { key, known, first } = LANGUAGES;
  const wanted = signal(first.locale);
  return {
    known,
    wanted,
    choose(locale) {
      wanted.value = locale;
      store((storage) => storage.setItem(key, locale));
      // Or a reload would undo the choice.
      const address = new URL(location.href);
      address.searchParams.delete('lang');
      if (address.href !== location.href) history.replaceState(history.state, '', address);
    },
    forget: () => store((storage) => storage.removeItem(key)),
  };
}
