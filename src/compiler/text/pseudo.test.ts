import { expect, test } from 'vitest';
import { loadStory } from '../story/load.ts';
import { loadLanguages } from './project.ts';
import { pseudoTranslation } from './pseudo.ts';
import { wordingFault } from './wording-check.ts';

test('the made-up language is two fifths longer, and keeps every placeholder, blank and plural', () => {
  const made = [...pseudoTranslation(loadLanguages(loadStory(), undefined, []).texts)];
  const length = (texts) => texts.join('').length;
  expect(length(made.map(([, text]) => text)) / length(made.map(([{ text }]) => text))).toBeCloseTo(1.4, 1);
  expect(made.flatMap(([source, text]) => wordingFault(source, text, { isTranslation: true }) ?? [])).toEqual([]);
}, 30_000);
