/** Keeps the document's `lang` true: on the root, and on each text that a translation lacks. */
import { computed, effect } from '@preact/signals-core';
import { UNTRANSLATED } from '../../engine/languages.ts';
import type { LanguageChoice } from '../../systems/editions.ts';
import type { Uses } from '../../systems/game.ts';
import { showLanguage } from '../opening/languages.ts';

const WORDED = ['aria-label', 'placeholder', 'data-text'];

function isUntranslated(element: Element): boolean {
  const texts = [...element.childNodes].flatMap((node) => (node instanceof Text && node.data.trim()) || []);
  const labels = element.textContent?.trim() ? [] : WORDED.flatMap((name) => element.getAttribute(name) ?? []);
  return [...texts, ...labels].some((text) => text.startsWith(UNTRANSLATED));
}

/** Any view may show such a text, so they are found here and no view has to think of it. */
function watchForUntranslated(source: string): MutationObserver {
  const mark = (element: Element): void => {
    const was = element.hasAttribute('data-untranslated');
    const is = element.toggleAttribute('data-untranslated', isUntranslated(element));
    if (is) element.setAttribute('lang', source);
    else if (was) element.removeAttribute('lang');
  };
  return new MutationObserver((changes) => {
    const touched = changes.flatMap(({ target, addedNodes }) => [
      target instanceof Element ? target : target.parentElement,
      ...[...addedNodes].flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll('*')] : [])),
    ]);
    for (const element of new Set(touched)) if (element) mark(element);
  });
}

export function applyLanguage(
  { t, language, router }: Uses<'t' | 'language' | 'router'>,
  { known, wanted }: LanguageChoice,
): void {
  const watcher = watchForUntranslated(language.source);
  const isOpening = computed(() => router.screen.value === 'boot' || router.screen.value === 'disclaimer');
  effect(() => {
    // Until then there is nothing to find.
    if (t.locale !== language.source)
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: WORDED });
    // The disclaimer changes at once, and may be ahead of the game.
    const shown = known.find(({ locale }) => locale === t.locale && (locale === wanted.value || !isOpening.value));
    const { messages } = language.catalogue.value;
    if (shown) showLanguage(shown, (name) => (messages[`opening.${name}`] ?? messages[`game.${name}`])?.({}));
  });
}
