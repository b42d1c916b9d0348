/** Reads the typed power for words that suggest how it should look. */
import magicWords from '#game/magic';
import { CREAM, GOLD, mix } from './palette.ts';
import { seeded } from './random.ts';
import type { Magic } from './types.ts';

const { families: FAMILIES = {}, translations = [] } = magicWords ?? {};
const UNCHOSEN: Magic = { color: GOLD, core: CREAM, particle: 'sparkle', rise: 20 };
const WORD = /\p{L}+|\p{Extended_Pictographic}/gu;
/** Halves of compounds that suggest nothing by themselves. */
const FILLER =
  /^(ball|beam|blast|bolt|bend(ing|er)|craft|drop|dust|fall|flake|kinesis|magic|manc(y|er)|power|proof|walk(ing|er)?|works?|wild|super)$/;
const JEWELS = ['#ff7f9c', '#ffa45c', '#f4e468', '#7cec9c', '#5ce0e8', '#74a4ff', '#b488ff', '#ff88e4'] as const;

/** Spelling rules keep "starry" a star and "staring" not one. */
function inflections(word: string): string[] {
  const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word);
  const stem = doubles ? word + word.slice(-1) : word.replace(/e$/, '');
  return [
    word,
    ...['s', 'ness', 'ful', 'ly'].map((ending) => word + ending),
    ...['es', 'ed', 'ing', 'er', 'ers', 'en', 'y', 'al', 'ic', 'ous', 'ion'].map((ending) => stem + ending),
    word.replace(/y$/, 'ies'),
  ];
}

function unaccented(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

function meaningsFrom(wordsOf: (family: string) => string[], inflect: typeof inflections): ReadonlyMap<string, Magic> {
  return new Map(
    // Listed words come last, so that they win over another word's inflection.
    [inflect, (word: string): string[] => [word]].flatMap((forms) =>
      Object.entries(FAMILIES).flatMap(([name, { magic }]) =>
        wordsOf(name)
          .flatMap(forms)
          .map((form) => [form, magic] as const),
      ),
    ),
  );
}

const MEANINGS = meaningsFrom((family) => FAMILIES[family]?.words ?? [], inflections);
const TRANSLATED = translations.map(({ words, inflections }) =>
  meaningsFrom((family) => unaccented(words[family] ?? '').split(' '), inflections),
);

/** A compound such as "starfire" counts only when both halves are known. */
function meaningsOf(word: string): Magic[] {
  const whole = [MEANINGS, ...TRANSLATED].find((meanings) => meanings.has(word))?.get(word);
  if (whole) return [whole];
  for (let cut = 3; cut <= word.length - 3; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    if (halves.every((half) => MEANINGS.has(half) || FILLER.test(half)))
      return halves.flatMap((half) => MEANINGS.get(half) ?? []);
  }
  return [];
}

function invented(text: string): Magic {
  const random = seeded(text);
  const hue = Math.floor(random() * JEWELS.length);
  const jewel = (offset: number): string => JEWELS[(hue + offset) % JEWELS.length] ?? GOLD;
  return {
    color: mix(jewel(0), jewel(1), random()),
    core: mix(jewel(2), '#ffffff', 0.75),
    particle: random.pick(['sparkle', 'mote', 'shard', 'wisp', 'petal']),
    rise: Math.round(random.between(8, 40)),
  };
}

/** The first family named gives the particle and color; a second tints the core. */
export function namedMagic(text: string): Magic | undefined {
  const [first, second] = new Set((unaccented(text.toLowerCase()).match(WORD) ?? []).flatMap(meaningsOf));
  return first && second ? { ...first, core: mix(second.color, '#ffffff', 0.3) } : first;
}

/** Without the emblem, which `loadMagic` adds. */
export function magicFor(power: string | undefined): Magic {
  if (power === undefined) return UNCHOSEN;
  return namedMagic(power) ?? invented(power.trim().toLowerCase().normalize());
}
