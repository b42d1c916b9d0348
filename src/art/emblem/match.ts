/** Chooses the shapes for a typed power. They follow from the text alone. */
import type { Lexicon } from './lexicon.ts';
import { type Meaning, ROLES } from './shards.ts';
import { isSkipped, likelyLanguage, tokensOf, type WordLanguage } from './words.ts';

const LONGEST_PHRASE = 3;
/** Each guess fetches several files, and this keeps a line of nonsense within what a naming may fetch. */
const MOST_GUESSES = 2;
/** Halves of compounds that mean nothing by themselves. */
const PREFIX = /^(super|mega|ultra|hyper|hiper|anti|mini|omni|auto|wild)$/;
const SUFFIX =
  /^(bend(ing|ers?)|[ao]?(kinesis|quinesis|kinetic|manc(y|er|ia))|powers?|proof|works?|man|men|girl|boy|woman|lord|master|ology|control|land|zilla|nado)$/;

interface MatchedWords extends Meaning {
  /** The places of its first and last words among those typed. */
  from: number;
  to: number;
}

/** "Starfire" counts only when both halves are known. */
async function halvesOf(word: string, lexicon: Lexicon, language: WordLanguage): Promise<Meaning[]> {
  const known = async (half: string, filler: RegExp): Promise<Meaning[] | undefined> => {
    if (filler.test(half)) return [];
    const meaning = await lexicon.find([half], language, false);
    return meaning && meaning.role !== 'keyword' ? [meaning] : undefined;
  };
  for (let cut = word.length - 3; cut >= 3; cut--) {
    const first = await known(word.slice(0, cut), PREFIX);
    const second = first && (await known(word.slice(cut), SUFFIX));
    if (first && second) return [...first, ...second];
  }
  return [];
}

async function meaningsIn(tokens: string[], lexicon: Lexicon): Promise<MatchedWords[]> {
  const language = likelyLanguage(tokens);
  const places = [...tokens.keys()].filter((place) => !isSkipped(tokens[place] ?? ''));
  const words = places.map((place) => tokens[place] ?? '');
  // Asked together, so that the files come together.
  const singles = await Promise.all(words.map((word) => lexicon.find([word], language)));
  const found: MatchedWords[] = [];
  let guesses = 0;
  const unlisted = async (word: string): Promise<Meaning[]> => {
    // A joined emoji is taken for its first part.
    if (!/^\p{L}/u.test(word)) return [(await lexicon.find([[...word][0] ?? ''], language)) ?? []].flat();
    if (word.length < 4 || guesses++ >= MOST_GUESSES) return [];
    const guess = await lexicon.guess(word, language);
    return guess ? [guess] : halvesOf(word, lexicon, language);
  };
  for (let index = 0; index < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - index);
    let phrase: Meaning | undefined;
    for (; length > 1; length--) {
      phrase = await lexicon.find(words.slice(index, index + length), language);
      if (phrase && phrase.role !== 'keyword') break;
    }
    const pair = words.slice(index, index + 2);
    // A phrase may have the slip, as "force feild" has.
    if (length === 1 && pair.length === 2 && singles[index] && !singles[index + 1] && guesses < MOST_GUESSES) {
      phrase = await lexicon.guess(pair.join(''), language);
      if (phrase) [length, guesses] = [2, guesses + 1];
    }
    const listed = length > 1 ? phrase : singles[index];
    const span = { from: places[index] ?? 0, to: places[index + length - 1] ?? 0 };
    for (const meaning of listed ? [listed] : await unlisted(words[index] ?? '')) found.push({ ...meaning, ...span });
    index += length;
  }
  return found;
}

/** The numbers of up to two shapes, the main one first. None, if the text has no shape or is refused one. */
export async function matchPower(text: string, lexicon: Lexicon): Promise<number[]> {
  const tokens = tokensOf(text);
  const found = await meaningsIn(tokens, lexicon);
  if (found.some(({ role }) => role === 'refused')) return [];
  // In English the last of two nouns is the thing, as in "cheese hats". After a preposition, and in Spanish, the first is.
  const isHeadLast = likelyLanguage(tokens) === 'en';
  const mainOf = (meanings: MatchedWords[]): MatchedWords | undefined =>
    meanings.reduce<MatchedWords | undefined>((best, it) => {
      const lead = best ? ROLES.indexOf(it.role) - ROLES.indexOf(best.role) : 1;
      return lead > 0 || (lead === 0 && isHeadLast && best && it.from <= best.to + 1) ? it : best;
    }, undefined);
  const main = mainOf(found);
  const second = mainOf(
    found.filter(({ shape, role }) => shape !== main?.shape && role !== 'keyword' && role !== 'helper'),
  );
  return [main, second].flatMap((it) => it?.shape ?? []);
}
