import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { magicFor } from '#art/magic.ts';
import { GOLD } from '#art/palette.ts';
import { FAMILIES } from './families.ts';
import { SPANISH_WORDS } from './spanish.ts';

const familyOf = (power) => Object.keys(FAMILIES).find((name) => FAMILIES[name].magic.color === magicFor(power).color);

describe('magicFor', () => {
  it('is the gold sparkle before a power is chosen', () => {
    expect(magicFor(undefined)).toMatchObject({ color: GOLD, particle: 'sparkle' });
  });

  it.each([
    ['moonlight', 'moon'],
    ['healing', 'healing'],
    ['storm magic', 'storm'],
    ['CATS', 'animals'],
    ['the power to fly', 'wind'],
    ['talking to puppies', 'animals'],
    ['icy breath', 'ice'],
    ['Blazing!', 'fire'],
    ['starry', 'light'],
    ['lightning', 'storm'],
    ['fireballs and wildfire', 'fire'],
    ['waterbending', 'water'],
    ['pyromancy', 'fire'],
    ['darkness', 'shadow'],
    ['time-travel', 'time'],
    ['❄️', 'ice'],
    ['my🔥', 'fire'],
    ['¡Fuego!', 'fire'],
    ['ñandú', 'animals'],
    ['n\u0303andu\u0301', 'animals'],
    ['RELÁMPAGOS', 'storm'],
    ['relampago', 'storm'],
    ['luces', 'light'],
    ['curación', 'healing'],
    ['manos sanadoras', 'healing'],
    ['hablar con las gatas', 'animals'],
    ['teletransportarse', 'time'],
    ['piromancia', 'fire'],
    ['magia oscura', 'shadow'],
  ])('reads "%s" as %s', (power, family) => {
    expect(familyOf(power)).toBe(family);
  });

  it.each(['nice', 'education', 'justice', 'catering', 'staring', 'start', 'brain', 'window', 'chair', 'constructor'])(
    'finds no family hidden in "%s"',
    (power) => {
      expect(familyOf(power)).toBeUndefined();
    },
  );

  it('gives every listed word to its own family', () => {
    for (const [name, { words }] of Object.entries(FAMILIES))
      for (const word of words) expect(familyOf(word), word).toBe(name);
    for (const [name, words] of Object.entries(SPANISH_WORDS))
      for (const word of words.split(' ')) expect(familyOf(word), word).toBe(name);
  });

  it('takes particle and color from the first family and the core from the second', () => {
    const { core, ...rest } = magicFor('fire and ice');
    expect(magicFor('fire')).toMatchObject(rest);
    expect(core).not.toBe(magicFor('fire').core);
    expect(core).toBe(magicFor('shadow frost').core);
    expect(magicFor('starfire')).toEqual(magicFor('star fire'));
    expect(magicFor('burning flames')).toEqual(magicFor('fire'));
  });

  it('gives other words looks of their own, whatever their case', () => {
    const powers = ['toast', 'knitting', 'bureaucracy', 'spoons', '魔法', '???'];
    expect(new Set(powers.map((power) => magicFor(power).color)).size).toBe(powers.length);
    expect(magicFor(' Toast ')).toEqual(magicFor('toast'));
  });

  it('gives any text a color bright enough for a night scene', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', maxLength: 32 }), (power) => {
        const { color, core } = magicFor(power);
        expect(color + core).toMatch(/^(#[0-9a-f]{6}){2}$/);
        expect(Math.max(...Buffer.from(color.slice(1), 'hex'))).toBeGreaterThan(190);
      }),
      { seed: 7 },
    );
  });
});
