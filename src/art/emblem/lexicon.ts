/** Looks words up in the shards, fetching only those that could hold them. */
import { headFile, type Meaning, tailFile, unpackMeaning, type WordShard } from './shards.ts';
import { slipCost } from './slips.ts';
import { GRAMMARS, LANGUAGES, unaccented, type WordLanguage } from './words.ts';

interface ListedWord extends Meaning {
  language: WordLanguage;
  written: string;
  /** Without accents or hyphens. */
  plain: string;
  parts: string[];
}

/** What counts against a reading. The cheapest wins. */
const COST = { accent: 0.2, plural: 1, otherLanguage: 1.5, stem: 3, keyword: 4 };
const SPANISH_ENDING = /([ai]r|[aei]r(me|se)|ndo|[oa]s?|cion(es)?|dad)$/;

function cheapest(
  entries: ListedWord[],
  preferred: WordLanguage,
  costOf: (entry: ListedWord) => number | null,
): Meaning | undefined {
  let best: { entry: ListedWord; cost: number } | undefined;
  for (const entry of entries) {
    const own = costOf(entry);
    if (own === null) continue;
    const cost =
      own + (entry.language === preferred ? 0 : COST.otherLanguage) + (entry.role === 'keyword' ? COST.keyword : 0);
    if (!best || cost < best.cost) best = { entry, cost };
  }
  return best?.entry;
}

export class Lexicon {
  readonly #read: (file: string) => Promise<WordShard>;
  readonly #shards = new Map<string, Promise<ListedWord[]>>();

  constructor(read: (file: string) => Promise<WordShard>) {
    this.#read = read;
  }

  /** A word or a phrase, as written or in the plural, and with `isInflected` in any other form too. */
  async find(tokens: string[], preferred: WordLanguage, isInflected = true): Promise<Meaning | undefined> {
    const parts = tokens.map(unaccented);
    const plain = parts.join('');
    const [en, es] = LANGUAGES.map((language) => ({
      singulars: GRAMMARS[language].singulars(plain),
      stems: parts.map(GRAMMARS[language].stem),
    }));
    const mayBeSpanish = preferred === 'es' || SPANISH_ENDING.test(parts[0] ?? '');
    return cheapest(await this.#entries(headFile(plain)), preferred, (entry) => {
      const forms = entry.language === 'en' ? en : es;
      if (entry.plain === plain) return entry.written === tokens.join('-') ? 0 : COST.accent;
      if (entry.plain.length > 2 && forms?.singulars.includes(entry.plain)) return COST.plural;
      const isPartOf = (part: string, index: number): boolean =>
        parts[index] === part || GRAMMARS[entry.language].singulars(parts[index] ?? '').includes(part);
      if (parts.length > 1 && entry.parts.length === parts.length && entry.parts.every(isPartOf)) return COST.plural;
      if (!isInflected || entry.parts.length !== parts.length || (entry.language === 'es' && !mayBeSpanish))
        return null;
      // Only a refused word's plural is refused: "cocky" and "analysis" are innocent.
      if (entry.role === 'refused' || !plain.startsWith(entry.plain.slice(0, 2))) return null;
      const { stem } = GRAMMARS[entry.language];
      return entry.parts.every((part, index) => stem(part) === forms?.stems[index]) ? COST.stem : null;
    });
  }

  /** A word with one slip of spelling, or its plural. */
  async guess(token: string, preferred: WordLanguage): Promise<Meaning | undefined> {
    const word = unaccented(token).replace(/(.)\1{2,}/g, '$1$1');
    const forms = [word, ...GRAMMARS.en.singulars(word)];
    const costOf = ({ plain, role }: ListedWord): number | null => {
      const costs = forms.flatMap((form) => (form === plain ? 0 : (slipCost(form, plain) ?? [])));
      return costs.length === 0 || role === 'keyword' ? null : Math.min(...costs);
    };
    // The second and third letters may have changed places.
    const files = [headFile(word), headFile(word.charAt(0) + word.charAt(2)), ...forms.slice(0, 2).map(tailFile)];
    const shards = await Promise.all([...new Set(files)].map((file) => this.#entries(file)));
    return cheapest(shards.flat(), preferred, costOf);
  }

  #entries(file: string): Promise<ListedWord[]> {
    const entries =
      this.#shards.get(file) ??
      this.#read(file).then((shard) =>
        LANGUAGES.flatMap((language) =>
          Object.entries(shard[language] ?? {}).map(([written, packed]) => {
            const parts = unaccented(written).split('-');
            return { ...unpackMeaning(packed), language, written, parts, plain: parts.join('') };
          }),
        ),
      );
    this.#shards.set(file, entries);
    return entries;
  }
}
