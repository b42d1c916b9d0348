/** What story files hold once they are read. The compiler's schemas are checked against these types. */
import type { Aside } from './interactions/aside.ts';
import type { Choices } from './interactions/choice.ts';
import type { Present } from './interactions/evidence.ts';
import type { Input } from './interactions/input.ts';
import type { Reply } from './interactions/reply.ts';
import type { Sentence } from './interactions/sentence.ts';
import type { Emotion, Gesture, Icon, LineEffect, Pose, ShotSize, Transition, WordKind } from './vocabulary.ts';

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
  not?: Condition;
  any?: Condition[];
  all?: Condition[];
}

/** A scene, or branches of which the first that holds is taken. */
export type Target = string | { if?: Condition; scene: string }[];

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
}

export interface Line extends Directions, Grants {
  id: string;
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
  caption?: string;
  bgm?: string;
  sound?: string;
  effect?: LineEffect;
  relies?: string[];
  unless?: Condition;
}

/** What taking a way out of a scene does. */
export interface Outcome extends Grants {
  effects?: Record<string, number>;
  nextScene: Target;
}

/** What a choice and a reply's option have in common. */
export interface Option extends Grants {
  id: string;
  label: string;
  note?: string;
  if?: Condition;
  needs?: Condition;
  lacks?: string;
  effects?: Record<string, number>;
  relies?: string[];
  unless?: Condition;
}

/** A conditional passage. Its condition is tested once, before its first line. */
export interface Block {
  if: Condition;
  lines: Passage;
  else?: Passage;
}
export type Part = Line | Block | Reply | Aside;
export type Passage = Part[];

export interface WrittenScene extends Partial<Choices> {
  formerIds?: string[];
  chapter: string;
  title: string;
  caption: string;
  bg: string;
  bgm?: string;
  cast?: string[];
  marks?: Record<string, string>;
  lines: Passage;
  input?: Input;
  present?: Present;
  sentence?: Sentence;
  nextScene?: Target;
  ending?: { label: string; color: string; picture?: string; sound?: string; credits?: boolean };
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
  opensAfter?: { endings: string[]; hint: string };
  inherits?: string[];
  knows?: string[];
  knowsAfter?: Record<string, string[]>;
  contradicts?: { words: string[]; if: Condition }[];
  markup?: boolean;
  scenery?: Record<string, Condition>;
  board?: BoardEntry[];
  magic?: string;
  counters: Record<string, { label: string; hidden?: boolean; with: string; up: string; down: string }>;
}

/** How one value of a standing is drawn: as a look on its entry's `face`, as so many of its `outOf` marks, or as an icon. */
export interface BoardMark {
  emotion?: Emotion;
  count?: number;
  icon?: Icon;
}

interface BoardEntry {
  id: string;
  label: string;
  group?: string;
  values: (Variants[number] & BoardMark)[];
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
  icon: Icon;
  note: string;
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
    images?: Partial<Record<Emotion, string>>;
    child?: boolean;
    hero?: boolean;
    names?: string[];
  };
  backgrounds: {
    label: string;
    description: string;
    composed?: boolean;
    image?: string;
    focus?: Position;
    positions?: Record<string, Position>;
    spots?: Record<string, string>;
    without?: Record<string, string>;
    writing?: Record<string, string | Variants>;
    ambience?: string;
  };
  tracks: { title: string; description: string; file?: string };
  sounds: { description: string; file?: string; ducks?: boolean };
  evidence: Keepsake & { case?: string };
  items: Keepsake;
  words: { text: string; kind: WordKind; case?: string };
  cases: { name: string; open: Condition };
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
