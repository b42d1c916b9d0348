/** What story files hold once they are read. The compiler's schemas are checked against these types. */
import type { Aside } from './interactions/aside.ts';
import type { Choices } from './interactions/choice.ts';
import type { Askable } from './interactions/kinds.ts';
import type { Reply } from './interactions/reply.ts';
import type { SearchPlace } from './interactions/search.ts';
import type { Emotion, Gesture, Icon, Pose, ShotSize, Touch, Transition, WordKind } from './vocabulary.ts';

export interface Range {
  atLeast?: number;
  atMost?: number;
}

// biome-ignore format: a word list reads better as a paragraph
export type ListTest =
  | 'via' | 'from' | 'lastEnding' | 'knows' | 'flag' | 'item' | 'evidence' | 'word' | 'visited' | 'seenEnding';

export interface Condition extends Partial<Record<ListTest, string[]>> {
  counters?: Record<string, Range>;
  /** By variable, words of which what was typed holds at least one. */
  typed?: Record<string, string[]>;
  /** The book's named conditions. The compiler writes them out under `all`. */
  holds?: string[];
  howMany?: Range & { of: Condition[] };
  /** The numbers that the open question keeps. No story file writes this. */
  progress?: Record<string, Range>;
  not?: Condition;
  any?: Condition[];
  all?: Condition[];
}

/** A scene, or branches of which the first that holds is taken. */
export type Target = string | Branch[];

export interface Branch {
  if?: Condition;
  scene: string;
  /** Set by the compiler on a branch to a hub: where it leads once the picks are used up. */
  past?: { if: Condition; scene: string };
}

/** Texts of which the first whose condition holds is shown. */
export type Variants = { if?: Condition; text: string }[];

export interface Grants {
  introduces?: string[];
  flags?: string[];
  items?: string[];
  spends?: string[];
  evidence?: string[];
  words?: string[];
}

export interface Gains extends Grants {
  /** Added to the counters, after `set`. */
  effects?: Record<string, number>;
  set?: Record<string, number>;
}

/** It comes once a run: true, or the flag that records it. The compiler turns it into that flag and a test of it. */
export type Once = boolean | string;

export interface Directions {
  shot?: ShotSize;
  subject?: string | [string, string];
  to?: string;
  transition?: Transition;
  enter?: Record<string, string>;
  exit?: Record<string, string>;
  marks?: Record<string, string>;
  gestures?: Record<string, Gesture>;
  presence?: Record<string, number>;
  touch?: Record<string, [Touch, string] | 'none'>;
  holds?: Record<string, string>;
  gives?: Record<string, string>;
  dress?: Record<string, string>;
  scenery?: string[];
  back?: Record<string, boolean>;
}

export interface Line extends Directions, Gains {
  id: string;
  once?: Once;
  if?: Condition;
  speaker?: string;
  text: string;
  emotion?: Emotion;
  pose?: Pose;
  offstage?: boolean;
  cast?: string[];
  moods?: Record<string, Emotion>;
  poses?: Record<string, Pose>;
  bg?: string;
  picture?: string;
  caption?: string;
  bgm?: string;
  sound?: string;
  /** One of `LINE_EFFECTS`, or of the game's own. */
  effect?: string;
  relies?: string[];
  unless?: Condition;
}

/** What an answer does. At a scene's end it leads to another scene, and among the lines to lines of its own. */
export interface Outcome extends Gains {
  nextScene?: Target;
  lines?: Passage;
}

/** What a choice and a reply's option have in common. */
export interface Option extends Gains {
  id: string;
  once?: Once;
  label: string;
  note?: string;
  if?: Condition;
  needs?: Condition;
  lacks?: string;
  relies?: string[];
  unless?: Condition;
}

/** A conditional passage. Its condition is tested once, before its first line. */
export interface Block {
  if: Condition;
  lines: Passage;
  else?: Passage;
}

/** A question among the lines. With `offer`, the reader may pass it by. */
export interface Ask extends Partial<Askable> {
  ask: string;
  offer?: string;
  passed?: Passage;
}

export type Part = Line | Block | Reply | Aside | Ask;
export type Passage = Part[];

export interface WrittenScene extends Partial<Choices>, Partial<Pick<Askable, 'input' | 'present' | 'sentence'>> {
  formerIds?: string[];
  chapter: string;
  title: string;
  caption: string;
  bg: string;
  bgm?: string;
  cast?: string[];
  marks?: Record<string, string>;
  presence?: Record<string, number>;
  dress?: Record<string, string>;
  scenery?: string[];
  lines: Passage;
  nextScene?: Target;
  ending?: { label: string; color: string; wants?: string; picture?: string; sound?: string; credits?: boolean };
}

export interface WrittenBook {
  title: string;
  order: number;
  blurb: string;
  start: Target;
  bgm: string;
  chapters?: (string | string[])[];
  chapterMusic?: Record<string, string>;
  length: number;
  card?: { picture: string; kind: string; minutes: number };
  opensAfter?: { endings?: string[]; scenes?: string[]; hint: string; offer?: string };
  laterStart?: { scene: string; label: string };
  inherits?: string[];
  knows?: string[];
  knowsAfter?: Record<string, string[]>;
  contradicts?: { words: string[]; if: Condition }[];
  markup?: boolean;
  conditions?: Record<string, Condition>;
  scenery?: Record<string, Condition>;
  dress?: Record<string, Record<string, Condition>>;
  board?: BoardEntry[];
  magic?: string;
  counters: Record<string, { label: string; hidden?: boolean; with?: string; up?: string; down?: string }>;
}

/** How one value of a standing is drawn: as a look on its entry's `face`, as so many of its `outOf` marks, or as an icon. */
export interface BoardMark {
  emotion?: Emotion;
  count?: number;
  icon?: Icon;
}

export type BoardValue = Variants[number] & BoardMark;

interface BoardEntry {
  id: string;
  label: string;
  group?: string;
  values?: BoardValue[];
  picksLeft?: string[];
  all?: boolean;
  none?: string;
  face?: string;
  outOf?: number;
  icon?: Icon;
}

/** Shares of an image: across, down, and optionally a width. */
type Position = [number, number, (number | undefined)?];

interface Keepsake {
  name: string;
  icon?: Icon;
  note: string;
  /** Every detail of its painting, for those who cannot see it. */
  description?: string;
  image?: string;
  writing?: Record<string, string>;
}

/** One entry of each catalogue, by the catalogue's name. */
export interface CatalogueEntries {
  characters: {
    name: string;
    color: string;
    about?: string | Variants;
    figure?: string;
    outfits?: string[];
    images?: Partial<Record<Emotion, string>>;
    child?: boolean;
    hero?: boolean;
    names?: string[];
  };
  backgrounds: {
    label: string;
    description: string;
    composed?: boolean;
    gallery?: boolean;
    quotes?: boolean;
    image?: string;
    focus?: Position;
    positions?: Record<string, Position>;
    spots?: Record<string, string>;
    seats?: string[];
    without?: Record<string, string>;
    writing?: Record<string, string | Variants>;
    ambience?: string;
  };
  effects: { givesWand?: boolean };
  props: { description: string };
  tracks: { title: string; description: string; file?: string };
  sounds: { description: string; file?: string; ducks?: boolean };
  evidence: Keepsake & { case?: string; witness?: string };
  items: Keepsake;
  words: { text: string; kind: WordKind; case?: string };
  cases: { name: string; open: Condition; places?: SearchPlace[] };
  achievements: {
    title: string;
    description: string;
    icon: Icon;
    secret?: boolean;
    when:
      | { scenes: string[] }
      | { endings: string[] }
      | { evidence: string[] }
      | { every: 'scenes' | 'frames' | 'endings' | 'evidence'; book?: string }
      | { at: string; if: Condition }
      | { typed: string; words: string[] };
  };
}
