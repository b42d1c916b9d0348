/** Splits typed text into words, and says which forms are the same word. */
import { stemmer as englishStem } from '@orama/stemmers/english';
import { stemmer as spanishStem } from '@orama/stemmers/spanish';

export const LANGUAGES = ['en', 'es'] as const;
export type WordLanguage = (typeof LANGUAGES)[number];

interface Grammar {
  /** Words that say nothing of a shape. */
  skipped: ReadonlySet<string>;
  /** The plain forms of which this may be a plural or a diminutive. */
  singulars(word: string): string[];
  stem(word: string): string;
}

function replaced(word: string, rules: [ending: RegExp, plain: string][]): string[] {
  return rules.filter(([ending]) => ending.test(word)).map(([ending, plain]) => word.replace(ending, plain));
}

// biome-ignore format: word lists read better unbroken
export const GRAMMARS: Record<WordLanguage, Grammar> = {
  en: {
    skipped: new Set(`a an the i im ive me my myself mine you your it its is am are be being been become becoming can could will would
      want wanna to of and or with without in into on at by for from as that this those these what when who how very really so just all any
      anything anyone anywhere every everyone some something someone other others own their them they he she his her we our us have has having
      get getting make makes making do does doing go going able ability power powers superpower superpowers control controls controlling
      manipulate manipulation manipulating bend bending bender master mastery use using like super ultra mega ultimate always out lot lots
      many much more good great perfect perfectly instant instantly unlimited give giving turning stuff thing things
      bring bringing brings again object objects appear not never ever`.split(/\s+/)),
    singulars: (word) => replaced(word, [[/s$/, ''], [/(?<=[sxzho])es$/, ''], [/ies$/, 'y'], [/ves$/, 'f'], [/ves$/, 'fe'], [/z$/, '']]),
    stem: englishStem,
  },
  es: {
    skipped: new Set(`el la los las lo un una unos unas de del al y e o u con sin en por para que mi mis tu su sus yo se es ser soy estar
      puedo poder poderes superpoder superpoderes quiero tener tengo hacer hago controlar controlo manipular manipulacion dominar dominio
      habilidad capacidad muy mucho muchos muchas mas todos todas cualquier cosa cosas objetos como cuando donde sobre convertirme convertir
      volverme demas sola solo traer`.split(/\s+/)),
    singulars: (word) => replaced(word, [[/s$/, ''], [/es$/, ''], [/ces$/, 'z'], [/it([oa])s?$/, '$1'], [/quit([oa])s?$/, 'c$1'], [/e?cit[oa]s?$/, ''], [/(?<=[aei]r)(me|se|te)$/, '']]),
    // A short stem is shared by words that have nothing to do with each other.
    stem: (word) => (spanishStem(word).length > 3 || /([aei]r|ndo)$/.test(word) ? spanishStem(word) : word),
  },
};

const TOKEN = /\p{Extended_Pictographic}(?:\u200d\p{Extended_Pictographic})*|\p{L}[\p{L}\p{M}\d]*/gu;
/** Skin tones, the mark that asks for color, and apostrophes with a possessive's s. */
const IGNORED = /\p{Emoji_Modifier}|\ufe0f|['’](s\b)?/gu;

export function unaccented(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Words and emoji, in lower case. */
export function tokensOf(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().replace(IGNORED, '').match(TOKEN) ?? [];
}

export function isSkipped(token: string): boolean {
  // Spanish "té" and "sé" are not "te" and "se", but "qué" and "más" are as often typed bare.
  return LANGUAGES.some((language) => GRAMMARS[language].skipped.has(token.length > 2 ? unaccented(token) : token));
}

/** English, unless the text shows itself to be Spanish. */
export function likelyLanguage(tokens: string[]): WordLanguage {
  return tokens.some((token) => /[áíóúñ]/.test(token) || GRAMMARS.es.skipped.has(token)) ? 'es' : 'en';
}
