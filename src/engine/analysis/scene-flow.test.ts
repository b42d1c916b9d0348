import { expect, test } from 'vitest';
import { aside, choice, ending, option, proofOf, scene } from '../../compiler/testing/small-story.ts';

const faultsOf = (start, more) =>
  proofOf({ start: scene(start), end: ending() }, more).problems.map(({ field, message }) => `${field}: ${message}`);
const lamp = aside('lamp', { lines: [{ flags: ['lit'] }] });
const lit = { if: { flag: 'lit' } };
const seen = { ...lit, introduces: ['door'] };
const needed = { ...lit, relies: ['door'] };

test.each([
  ['a later line', { lines: ['Dark.', lamp, seen, needed], nextScene: 'end' }],
  ['a choice', { lines: ['Dark.', lamp, seen], choices: [choice('in', 'end', needed), choice('out', 'end')] }],
  ['a line after a block', { lines: ['Dark.', lamp, { ...lit, lines: [seen] }, needed], nextScene: 'end' }],
])('a line that an aside brings out is read before %s that relies on it', (_, start) => {
  expect(faultsOf(start)).toEqual([]);
});

test('but an aside can be opened from a line after it', () => {
  expect(faultsOf({ lines: ['Dark.', lamp, seen, 'Still dark.', needed], nextScene: 'end' })).toEqual([
    expect.stringContaining('before being introduced'),
  ]);
});

test('an aside opened at a reply comes before the test of the block that holds it', () => {
  const reply = { reply: 'ask', options: [option('wait'), option('read', { ...lit })] };
  const lines = ['Dark.', lamp, { if: { not: lit.if }, lines: [reply] }];
  expect(faultsOf({ lines, nextScene: 'end' })).toContain('lines[ask].options[read]: No play can take this choice.');
});

test('what a mistake grants does not bring out a line before the sentence', () => {
  const sentence = {
    prompt: 'Who?',
    text: '[who] did.',
    blanks: { who: { label: 'Who', words: ['cat', 'dog'] } },
    truths: [{ id: 'told', words: { who: 'cat' }, nextScene: 'end' }],
    mistakes: [{ words: { who: 'dog' }, lines: [{ id: 'woof', text: 'Woof.', flags: ['lit'] }] }],
    hints: ['One.', 'Two.', 'Three.'],
  };
  const words = { 'words.json': { cat: { text: 'cat', kind: 'thing' }, dog: { text: 'dog', kind: 'thing' } } };
  expect(faultsOf({ lines: [{ words: ['cat', 'dog'] }, lit], sentence }, words)).toEqual([
    'lines[l1]: No play reaches this line.',
  ]);
});
