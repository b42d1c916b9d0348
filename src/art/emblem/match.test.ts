import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emblemFiles } from '../../../tools/emblems/files.ts';
import { emblemReader } from './reader.ts';
import { emblemId, KINDS, kindOf } from './types.ts';

const { files } = emblemFiles();

/** As a first naming finds it, with nothing fetched yet. */
async function named(text) {
  const fetched = new Set();
  const emblem = await emblemReader(async (file) => JSON.parse(files[fetched.add(file) && file]))(text);
  const bytes = [...fetched].reduce((sum, file) => sum + gzipSync(files[file]).length, 0);
  return { emblem, id: emblemId(emblem), bytes };
}

describe('a typed power', () => {
  test.each([
    ['lost socks', 'socks'],
    ['SHARKS!', 'shark'],
    ['wolves', 'wolf-howl'],
    ['I can freeze time', 'hourglass snowflake-2'],
    ['reading minds', 'telepathy'],
    ['talking to cats', 'cat'],
    ['fire cats', 'cat flame'],
    ['gatos de fuego', 'cat flame'],
    ['hablar con los pájaros', 'dove'],
    ['murcielagos', 'bat'],
    ['perritos', 'dog'],
    ['pan', 'bread'],
    ['bolas de fuego', 'burning-meteor'],
    ['force feild', 'bubble-field'],
    ['telekenisis', 'psychic-waves'],
    ['dinero infinito', 'coins'],
    ['pies', 'pie'],
    ['ice cream', 'soft-ice-cream'],
    ['icecream', 'soft-ice-cream'],
    ['frostfire', 'flame snowflake-2'],
    ['sharkbending', 'shark'],
    ['🦊', 'fox'],
    ['🔥🐈', 'cat flame'],
    ['👍🏽', 'thumbs-up'],
    ['never being late', 'alarm-clock'],
  ])('%s is %s', async (text, id) => expect((await named(text)).id).toBe(id));

  test.each(['pengiuns', 'epnguin', 'pneguins', 'pengin', 'pennguin', 'penguun', 'pinguinos', 'fire pengiuns'])(
    '%s is forgiven',
    async (text) => expect((await named(text)).id).toMatch(/^penguin/),
  );

  test.each(['guns', 'blood magic', 'killing cats', 'bloodfire', 'matar gatos', '🔫', 'zxqv', '12345', ''])(
    '"%s" is written in letters',
    async (text) => expect((await named(text)).id).toBe('letters'),
  );

  test.each(['killer whales', 'peacocks', 'grapes', 'water gun', 'shooting stars'])('%s is innocent', async (text) =>
    expect((await named(text)).id).not.toBe('letters'),
  );

  test('moves as its kind would, and flies if it is given wings', async () => {
    const kinds = await Promise.all(['pigs', 'flying pigs', 'sharks', 'pizza', 'rain', 'hammer'].map(named));
    expect(kinds.map(({ emblem }) => kindOf(emblem))).toEqual(['runs', 'flies', 'swims', 'tumbles', 'falls', 'works']);
  });

  test('fetches under 45 KB of files, which leaves room for the code, whatever it is', async () => {
    const word = fc.oneof(
      fc.stringMatching(/^[a-z]{2,9}$/),
      fc.constantFrom('cats', 'fire', 'castle'),
      fc.string({ unit: 'grapheme' }),
    );
    const text = fc.array(word, { maxLength: 12 }).map((words) => [...words.join(' ')].slice(0, 32).join(''));
    await fc.assert(fc.asyncProperty(text, async (it) => (await named(it)).bytes < 45_000));
  });
});

test('there are 1,500 shapes, each with its own id, a kind, stars and a name in each language', () => {
  const shapes = Object.entries(files).flatMap(([name, text]) =>
    name.startsWith('shapes') ? Object.values(JSON.parse(text)) : [],
  );
  expect(new Set(shapes.map(({ id }) => id)).size).toBe(shapes.length);
  expect(shapes.length).toBeGreaterThanOrEqual(1500);
  const isWhole = ({ kind, names, pieces, outlines }) =>
    KINDS.includes(kind) && names.en && names.es && pieces.length > 0 && outlines.flat().length >= 6;
  expect(shapes.filter((shape) => !isWhole(shape)).map(({ id }) => id)).toEqual([]);
  expect(Object.keys(files).length).toBeLessThan(300);
});
