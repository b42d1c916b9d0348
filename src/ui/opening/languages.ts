import type { KnownLanguage, LanguageChoice } from '../../systems/editions.ts';

/** Defined in index.html. */
declare function wordPage(language: KnownLanguage, wordFor: (name: string) => string | undefined): void;

/** Puts the document in a language: its `lang` and `dir`, title and manifest, the disclaimer and the faults. */
export function showLanguage(language: KnownLanguage, wordFor = (name: string) => language.words?.[name]): void {
  wordPage(language, wordFor);
}

/** The disclaimer's buttons, one for each language that is offered. */
export function offerLanguages({ known, wanted, choose }: LanguageChoice): void {
  const offered = known.filter(({ name }) => name);
  for (const language of offered) {
    const { locale: lang, name = '' } = language;
    const button = Object.assign(document.createElement('button'), { type: 'button', lang, textContent: name });
    button.addEventListener('click', () => {
      showLanguage(language);
      choose(lang);
      document.querySelector<HTMLElement>('[data-opening] button')?.focus({ preventScroll: true });
    });
    wanted.subscribe((locale) => button.setAttribute('aria-pressed', String(locale === lang)));
    document.querySelector('.opening .languages')?.append(button);
  }
}
