import { expect, test } from 'vitest';
import { languageOfFile, workerFor } from './languages.ts';

test.each([
  ['assets/book-2-in-es-Ab-d_f12.js', 'es'],
  ['assets/edition-in-en-XA-BfYpL8hI.js', 'en-XA'],
  ['manifest-in-ar.webmanifest', 'ar'],
  ['assets/everyone-in-tower-qLk-oHfN.js', undefined],
])('%s is of the language %s', (path, locale) => {
  expect(languageOfFile(path)).toBe(locale);
});

test('a worker keeps each language that has been played, and no other', () => {
  expect(workerFor('en', undefined)).toBe('./sw.js');
  expect(workerFor('es', undefined)).toBe('./sw.js?languages=es');
  expect(workerFor('es', 'https://host.test/sw.js')).toBe('./sw.js?languages=en,es');
  expect(workerFor('en', 'https://host.test/sw.js?languages=en,es')).toBe('./sw.js?languages=en,es');
});
