/** The packages that shapes and their words come from. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { MotionKind } from '../../src/art/emblem/types.ts';
import type { WordLanguage } from '../../src/art/emblem/words.ts';

export const GAME_ICONS = '@iconify-json/game-icons';
export const FLUENT = '@iconify-json/fluent-emoji-flat';
export const EMOJIBASE = 'emojibase-data';

/** The subgroups of emoji that have shapes. Flags, signs, faiths and families are left out. */
// biome-ignore format: a table
const SUBGROUPS: Partial<Record<MotionKind, RegExp>> = {
  runs: /^animal-(mammal|reptile|bug)$|^person-activity$/,
  hops: /^animal-(bird|amphibian)$|^person-sport$|^(cat|monkey)-face$/,
  swims: /^animal-marine$/,
  flies: /^transport-air$/,
  drives: /^transport-ground$/,
  sails: /^transport-water$/,
  tumbles: /^food-|^(sport|game|money|clothing|dishware)$/,
  works: /^(tool|writing|arts-crafts)$/,
  rings: /^(sound|music|musical-instrument|phone)$/,
  grows: /^plant-|^place-(geographic|building|other)$/,
  beats: /^face-|^hand|^(heart|emotion|body-parts|person|person-role|person-fantasy|person-gesture|person-resting)$/,
  floats: /^(drink|place-map|hotel|time|sky-weather|event|award-medal|computer|light-video|book-paper|mail|office|lock|science|medical|household|other-object|zodiac)$/,
};
/** A man's or a woman's form of an emoji that has a neutral one, and the clock's faces. */
const VARIANT = /^(wo)?m[ae]n\b.|^mer(man|maid)$|: |facing right|o’clock|-thirty/;

export interface Drawing {
  id: string;
  /** SVG markup. */
  body: string;
}

export interface Emoji {
  emoji: string;
  drawing: Drawing;
  /** Absent if it has a shape only where a table gives it one. */
  kind?: MotionKind;
  isAnimal: boolean;
  /** Its name first, and then its name in any other region. */
  labels: Record<WordLanguage, string[]>;
  tags: Record<WordLanguage, string[]>;
}

interface Listed {
  emoji: string;
  hexcode: string;
  label: string;
  tags?: string[];
  subgroup?: number;
}

type Icons = { icons: Record<string, { body: string }> };

export function readPackageFile<Content>(path: string): Content {
  return JSON.parse(readFileSync(createRequire(import.meta.url).resolve(path), 'utf8'));
}

export function gameIcons(): Map<string, Drawing> {
  const { icons } = readPackageFile<Icons>(`${GAME_ICONS}/icons.json`);
  return new Map(Object.entries(icons).map(([id, { body }]) => [id, { id, body }]));
}

export function allEmoji(): Emoji[] {
  const { icons } = readPackageFile<Icons>(`${FLUENT}/icons.json`);
  const bare = (code: string): string => code.toLowerCase().replaceAll('-fe0f', '').replace(/^0+/, '');
  const chars = Object.entries(readPackageFile<Record<string, string>>(`${FLUENT}/chars.json`));
  const ids = new Map(chars.map(([code, id]) => [bare(code), id]));
  const { subgroups } = readPackageFile<{ subgroups: Record<number, string> }>(`${EMOJIBASE}/meta/groups.json`);
  const listOf = (locale: string): Listed[] => readPackageFile(`${EMOJIBASE}/${locale}/data.json`);
  const spanish = ['es-mx', 'es'].map((locale) => new Map(listOf(locale).map((it) => [it.hexcode, it])));
  return listOf('en').flatMap(({ emoji, hexcode, label, tags = [], subgroup = -1 }) => {
    const id = ids.get(bare(hexcode)) ?? '';
    const body = icons[id]?.body;
    if (!body) return [];
    const group = subgroups[subgroup] ?? '';
    const kind = Object.entries(SUBGROUPS).find(([, groups]) => groups.test(group))?.[0] as MotionKind | undefined;
    const es = spanish.flatMap((list) => list.get(hexcode) ?? []);
    return {
      emoji,
      drawing: { id, body },
      kind: VARIANT.test(label) ? undefined : kind,
      isAnimal: group.startsWith('animal-'),
      labels: { en: [label], es: es.map((it) => it.label) },
      tags: { en: tags, es: es.flatMap((it) => it.tags ?? []) },
    };
  });
}
