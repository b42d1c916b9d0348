import { effect } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { compileCatalogue, loadCatalogue } from '../compiler/messages/catalogue.ts';
import { UNTRANSLATED } from '../engine/languages.ts';
import { Language } from './language.ts';

const spanish = compileCatalogue('es', { 'story.limit': 'Hasta {count, plural, one {# letra} other {# letras}}.' });

test('a count chooses its plural', () => {
  const { t } = new Language(loadCatalogue());
  const imported = [0, 1, 1200].map((count) => t('transfer.imported', { count }).split('.')[0]);
  expect(imported).toEqual(['Imported no new saves', 'Imported 1 save', 'Imported 1,200 saves']);
});

test('what has worded something follows a change of language, and a missing message stays English, marked', () => {
  const { t, catalogue } = new Language(loadCatalogue());
  const seen = [];
  effect(() => void seen.push([t.locale, t('story.limit', { count: 1 }), t.list(['Ada', 'Bo']), t('story.next')]));
  catalogue.value = spanish;
  expect(seen).toEqual([
    ['en', 'Up to 1 character.', 'Ada and Bo', 'Next'],
    ['es', 'Hasta 1 letra.', 'Ada y Bo', `${UNTRANSLATED}Next`],
  ]);
});

test('a value is never read as a message', () => {
  expect(new Language(loadCatalogue()).t('saves.saved', { title: "{title} '#" })).toBe("Saved: {title} '#.");
});
