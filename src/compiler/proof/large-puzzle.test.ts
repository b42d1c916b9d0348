import { expect, test } from 'vitest';
import { aside, ending, proofOf, scene } from '../testing/small-story.ts';

const WORDS = Array.from({ length: 24 }, (_, index) => `w${index}`);
const BLANKS = Array.from({ length: 12 }, (_, index) => index);

/** Twelve blanks, whose words come from twenty-four asides. */
function proofWith(offered, accepted) {
  const byBlank = (value) => Object.fromEntries(BLANKS.map((blank) => [`b${blank}`, value(blank)]));
  const sentence = {
    prompt: 'Say it.',
    text: BLANKS.map((blank) => `[b${blank}]`).join(' '),
    blanks: byBlank((blank) => ({ label: 'What', words: offered(blank) })),
    truths: [{ id: 'truth', words: byBlank(accepted), nextScene: 'end' }],
    hints: ['Look.', 'Compare.', 'This.'],
  };
  const lines = ['Look around.', ...WORDS.map((word) => aside(`find-${word}`, { lines: [{ words: [word] }] }))];
  const words = Object.fromEntries(WORDS.map((word) => [word, { text: word, kind: 'thing' }]));
  return proofOf({ start: scene({ lines, sentence }), end: ending() }, { 'tale/words.json': words });
}

test('a long sentence fed by many asides is proven with little work', () => {
  const pair = (blank) => WORDS.slice(2 * blank, 2 * blank + 2);
  const { books, problems } = proofWith(pair, (blank) => pair(blank)[0]);
  expect(problems).toEqual([]);
  expect(books[0].sets).toBeLessThan(100_000);
});

test('one that is past the limit is refused by its scene and field', () => {
  const apart = (blank) => [WORDS[blank], WORDS[blank + 12]];
  expect(proofWith(apart, apart).problems).toMatchObject([
    { scene: 'start', field: 'sentence', message: expect.stringContaining('too many ways to check') },
  ]);
});
