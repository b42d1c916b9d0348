/** A made-up language that shows what a longer one would clip, and any English that no translation could reach. */
import { parse, type Token } from '@messageformat/parser';
import type { Text } from './texts.ts';

export const PSEUDO_LOCALE = 'en-XA';

const GROWTH = 0.4;
const [PLAIN, ACCENTED] = ['aeiouyAEIOUY', 'áéíóúýÁÉÍÓÚÝ'];
/** A placeholder or a blank, or else a word with what stands before it. */
const PIECE = /(\{[\w-]+\}|\[[\w-]+\])|[^A-Za-z{[]*[A-Za-z]+/g;

/** Every vowel takes an accent, and each word draws out its last one. */
function stretch(text: string): string {
  let owed = 0.5;
  return text.replace(PIECE, (word, slot?: string) => {
    if (slot) return slot;
    owed += word.length * GROWTH;
    const drawnOut = word.replace(/[aeiouy](?=[^aeiouy]*$)/i, (vowel) => vowel.repeat(1 + Math.floor(owed)));
    owed -= drawnOut.length - word.length;
    return drawnOut.replace(/[aeiouy]/gi, (vowel) => ACCENTED.charAt(PLAIN.indexOf(vowel)));
  });
}

function wordingsIn(tokens: Token[]): Token['ctx'][] {
  return tokens.flatMap((token) => {
    if ('cases' in token) return token.cases.flatMap((it) => wordingsIn(it.tokens));
    return token.type === 'content' ? token.ctx : [];
  });
}

function stretchMessage(message: string): string {
  return wordingsIn(parse(message)).reduceRight(
    (result, { offset, text }) => result.slice(0, offset) + stretch(text) + result.slice(offset + text.length),
    message,
  );
}

export function pseudoTranslation(texts: Text[]): Map<Text, string> {
  const read = texts.filter(({ kind }) => kind !== 'words' && kind !== 'form');
  return new Map(read.map((it) => [it, it.kind === 'message' ? stretchMessage(it.text) : stretch(it.text)]));
}
