import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';

const [source] = /function firstLanguage\(\).*?\n {6}\}/s.exec(readFileSync('index.html', 'utf8'));

test.each([
  [['pt'], ['en', 'pt-BR'], 'pt-BR'],
  [['pt-PT', 'en'], ['en', 'pt-BR'], 'pt-BR'],
  [['pt-PT'], ['en', 'pt-BR', 'pt'], 'pt'],
  [['pt-br'], ['en', 'pt', 'pt-BR'], 'pt-BR'],
  [['fr'], ['en', 'pt-BR'], 'en'],
])('the first page gives a browser that asks for %j, from among %j, %s', (languages, offered, chosen) => {
  const LANGUAGES = { known: offered.map((locale) => ({ locale, name: locale })) };
  const page = { LANGUAGES, URLSearchParams, navigator: { languages }, location: { search: '' } };
  expect(runInNewContext(`${source}; firstLanguage().locale`, page)).toBe(chosen);
});
