import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutMarks } from './languages.ts';
import { cleanTyped, deriveText, fillText, graphemes, placeholdersIn, textParts } from './text.ts';

const FAMILY = '👨‍👩‍👧‍👦';

test('what was typed is a part of its own', () => {
  expect(textParts('A {power} wand', { variables: { power: 'שלום' } })).toEqual([
    { text: 'A ', typed: false },
    { text: 'שלום', typed: true },
    { text: ' wand', typed: false },
  ]);
});

test('only a name in braces is a placeholder', () => {
  expect(placeholdersIn('{power}, { spaced }, {1}, {} and {wand}')).toEqual(['power', 'wand']);
});

test('an unset variable reads as an ellipsis, whatever its name', () => {
  expect(fillText('{power} {constructor}', { variables: {} })).toBe('… …');
});

test('typed text is never read as a template', () => {
  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('{wand}', '$&', '<b>'));
  const survives = fc.property(typed, (power) => {
    expect(withoutMarks(fillText('({power})', { variables: { power, wand: 'oak' } }))).toBe(`(${power})`);
  });
  fc.assert(survives, { seed: 1 });
});

test.each(['', '   ', '\n\t', '\u200b\u200d', '\u3164', '\u2800', '\u0301', '\u202e'])('%j is blank', (raw) => {
  expect(cleanTyped(raw, 32)).toEqual({ refusal: 'blank' });
});

test.each([
  ['  moss \u200b', 'moss'],
  ['cold\nfire', 'cold fire'],
  ['<b>{x}</b>', '<b>{x}</b>'],
  [FAMILY.repeat(32), FAMILY.repeat(32)],
])('%j is kept as %j', (raw, value) => {
  expect(cleanTyped(raw, 32)).toEqual({ value });
});

test('length is counted as a person counts it, short of a pile of accents', () => {
  expect(graphemes(`e\u0301${FAMILY}🇳🇴`)).toHaveLength(3);
  expect(cleanTyped('a'.repeat(33), 32)).toEqual({ refusal: 'tooLong' });
  expect(cleanTyped(`a${'\u0301'.repeat(1000)}`, 32)).toEqual({ refusal: 'tooLong' });
});

test('what was typed is isolated where two directions meet, but not in a variable that is kept', () => {
  expect(fillText('{power} 2', { variables: { power: 'نار' } })).toBe('\u2068نار\u2069 2');
  expect(fillText('عصا {power}', { variables: { power: 'fire!' } })).toBe('عصا \u2068fire!\u2069');
  expect(deriveText('{power} wand', { power: 'نار' })).toBe('نار wand');
});
