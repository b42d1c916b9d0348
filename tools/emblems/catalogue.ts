/** Every shape, and the words that lead to each. */
import type { Meaning, WordRole } from '../../src/art/emblem/shards.ts';
import type { EmblemShape } from '../../src/art/emblem/types.ts';
import { isSkipped, LANGUAGES, tokensOf, type WordLanguage } from '../../src/art/emblem/words.ts';
import { allEmoji, type Drawing, type Emoji, gameIcons } from './sources.ts';
import { type Row, readRefused, readRows, TABLES } from './table.ts';
import { trace } from './tracing.ts';

/** A tag that more emoji than this share is too vague to choose one. */
const MOST_SHARING = 5;
/** Emoji of these kinds are drawn facing left. */
const TRAVELING = ['runs', 'hops', 'swims', 'drives', 'sails'];

export interface Catalogue {
  shapes: EmblemShape[];
  words: Record<WordLanguage, Map<string, Meaning>>;
}

interface Candidate extends Omit<Row, 'source'> {
  drawing: Drawing;
  emoji?: Emoji;
}

function keyOf(written: string): string {
  return tokensOf(written)
    .filter((token) => !isSkipped(token))
    .join('-');
}

/** The rows of the tables, and then every other emoji that has a shape. */
function candidates(refused: Set<string>): Candidate[] {
  const icons = gameIcons();
  const unused = new Map(allEmoji().map((it) => [keyOf(it.emoji), it]));
  const listed = readRows().map(({ source, ...row }): Candidate => {
    const emoji = icons.has(source) ? undefined : unused.get(keyOf(source));
    const drawing = icons.get(source) ?? emoji?.drawing;
    if (!drawing) throw new Error(`${TABLES}: "${source}" is no icon or emoji, or has two rows.`);
    if (emoji) unused.delete(keyOf(source));
    return { ...row, drawing, emoji };
  });
  const others = [...unused].flatMap(([key, emoji]): Candidate[] => {
    const { kind, drawing, isAnimal } = emoji;
    if (!kind || refused.has(key)) return [];
    return [
      { drawing, emoji, kind, role: isAnimal ? 'creature' : 'thing', isTurned: false, words: { en: [], es: [] } },
    ];
  });
  return [...listed, ...others];
}

/** The first claim on a word holds: our tables, then the names of emoji, then their tags. */
function claimWords(all: Candidate[], refused: Set<string>, language: WordLanguage): Map<string, Meaning> {
  const words = new Map<string, Meaning>([...refused].map((word) => [word, { shape: 0, role: 'refused' }]));
  const claim = (written: string, shape: number, role: WordRole): void => {
    const key = keyOf(written);
    if (key && !words.has(key)) words.set(key, { shape, role });
  };
  // A phrase that loses all but one word, as "shooting star" does, must not take that word from its own row.
  for (const isShortened of [false, true])
    for (const [shape, { words: listed, role }] of all.entries())
      for (const word of listed[language])
        if (tokensOf(word).some(isSkipped) === isShortened) claim(word, shape, word.startsWith('~') ? 'helper' : role);
  const tagged = new Map<string, Set<number>>();
  for (const [shape, { emoji, role }] of all.entries()) {
    if (!emoji) continue;
    if (language === 'en') claim(emoji.emoji, shape, role);
    for (const label of emoji.labels[language]) if (keyOf(label).split('-').length <= 3) claim(label, shape, role);
    for (const tag of emoji.tags[language]) tagged.set(tag, (tagged.get(tag) ?? new Set()).add(shape));
  }
  for (const [tag, shapes] of tagged) {
    // The plain emoji comes before the compound: the one that has the tag in the shortest name.
    const distance = (shape: number): number => {
      const label = tokensOf(all[shape]?.emoji?.labels[language][0] ?? '');
      return label.length + (label.includes(tag) ? 0 : 10);
    };
    const [plainest = 0] = [...shapes].sort((a, b) => distance(a) - distance(b));
    const isTelling = shapes.size <= MOST_SHARING || distance(plainest) < 10;
    if (isTelling && /^\p{L}{3,}$/u.test(tag)) claim(tag, plainest, 'keyword');
  }
  return words;
}

function shapeOf({ drawing, emoji, kind, role, isTurned, color, words }: Candidate, id: string): EmblemShape {
  const nameIn = (language: WordLanguage): string =>
    emoji?.labels[language][0] ?? words[language][0]?.replaceAll('-', ' ') ?? '';
  const isMirrored = isTurned !== (emoji !== undefined && (emoji.isAnimal || TRAVELING.includes(kind)));
  return {
    id,
    kind,
    names: Object.fromEntries(LANGUAGES.map((language) => [language, nameIn(language)])),
    isElement: role === 'element' || undefined,
    ...trace(drawing.body, isMirrored),
    ...(color && { color }),
  };
}

/** It holds only shapes that some text leads to. */
export function buildCatalogue(): Catalogue {
  const refused = new Set(readRefused().map(keyOf));
  const all = candidates(refused);
  const claimed = LANGUAGES.map((language) => claimWords(all, refused, language));
  const reached = new Set(claimed.flatMap((words) => [...words.values()].map(({ shape }) => shape)));
  const kept = all.filter((_, shape) => reached.has(shape));
  const ids = new Set<string>();
  const shapes = kept.map((it) => {
    // The two packages have some names in common.
    const id = ids.has(it.drawing.id) ? `${it.drawing.id}-2` : it.drawing.id;
    ids.add(id);
    return shapeOf(it, id);
  });
  return { shapes, words: { en: claimWords(kept, refused, 'en'), es: claimWords(kept, refused, 'es') } };
}
