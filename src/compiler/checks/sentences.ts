/** Checks that a sentence's text, blanks and fillings agree. */
import { piecesOf, type Sentence } from '../../engine/interactions/sentence.ts';
import { lookUp } from '../../engine/story.ts';
import { type Fault, nearMiss } from '../story/problem.ts';

export function sentenceFaults(sentence: Sentence): Fault[] {
  const { blanks, truths, mistakes = [] } = sentence;
  const names = Object.keys(blanks);
  const written = piecesOf(sentence).flatMap((piece) => ('blank' in piece ? [piece.blank] : []));
  const stray = (field: string, name: string): Fault => ({
    field,
    message: `"${name}" is not one of its blanks.${nearMiss(name, names)}`,
  });
  const inPattern = (field: string, pattern: Record<string, string[]>): Fault[] =>
    Object.entries(pattern).flatMap(([name, words]) => {
      const offered = lookUp(blanks, name)?.words;
      if (!offered) return [stray(field, name)];
      return words
        .filter((word) => !offered.includes(word))
        .map((word) => ({
          field,
          message: `"${word}" is not a word of the blank "${name}".${nearMiss(word, offered)}`,
        }));
    });
  return [
    ...written.filter((name) => !names.includes(name)).map((name) => stray('sentence.text', name)),
    ...names
      .filter((name) => written.filter((it) => it === name).length !== 1)
      .map((name) => ({ field: 'sentence.text', message: `Write [${name}] in it exactly once.` })),
    ...truths.flatMap(({ id, words }) => inPattern(`sentence.truths[${id}].words`, words)),
    ...mistakes.flatMap(({ words }, index) => inPattern(`sentence.mistakes[${index}].words`, words)),
  ];
}
