import { expect, test } from 'vitest';
import * as z from 'zod';
import { condition } from './condition.ts';
import { id, ownId, prose, ref, refs } from './fields.ts';
import { plainPassage } from './line.ts';
import { fieldsOf } from './walk.ts';

const riddle = z.strictObject({
  title: id,
  verses: z.array(
    z.strictObject({ verse: ownId, if: condition.optional(), rhyme: prose.describe('Sung.').optional() }),
  ),
  prizes: z.record(ref('character'), refs('item').min(1)),
  solved: plainPassage,
});

const fields = fieldsOf(riddle, {
  title: 'notProse',
  verses: [{ verse: 'first', if: { not: { luck: { atLeast: 1 }, flag: 'lit' } }, rhyme: ' Moon, June ' }],
  prizes: { ada: ['lamp'] },
  solved: [{ id: 'k3f', speaker: 'ada', text: 'Yes.' }],
});

test('a new field is prose because its schema says so, whatever it is called', () => {
  expect(fields.filter(({ role }) => role.prose).map(({ name, value, path }) => [name, value, path])).toEqual([
    ['verses.first.rhyme', 'Moon, June', ['verses', 0, 'rhyme']],
    ['solved.k3f', 'Yes.', ['solved', 0, 'text']],
  ]);
});

test('references are found in values, keys and conditions', () => {
  const references = fields.filter(({ role }) => role.refersTo);
  expect(references.map(({ field, role, value }) => `${field}: ${value}, ${role.refersTo}`)).toEqual([
    'verses[first].if: luck, counter in this book',
    'verses[first].if.flag: lit, flag set in this book',
    'prizes: ada, character',
    'prizes.ada: lamp, item',
    'solved[k3f].speaker: ada, character',
  ]);
});
