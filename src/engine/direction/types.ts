import type { Line } from '../schema.ts';
import type { Emotion, Gesture, Pose, ShotSize, Touch, Transition } from '../vocabulary.ts';

/** Where someone stands. It holds no units: only the picture knows its own width and where its spots are. */
export interface Mark {
  /** From -2, far left, to 2. Someone on a spot keeps one too, for a picture that lacks the spot. */
  slot: number;
  /** 1 is near, -1 far. */
  depth: number;
  spot?: string;
  /** Paces to the right of that place, for someone who stands by whoever is on it. */
  paces: number;
  /** The script chose it, so nobody else's entrance moves it. */
  written: boolean;
}

export interface Touching {
  kind: Touch | 'give';
  other: string;
  /** This is the one who does it. */
  leads: boolean;
}

export interface FigureState {
  id: string;
  emotion: Emotion;
  pose: Pose;
  lit: boolean;
  mark: Mark;
  /** Whom they face. With nobody, they face the middle. */
  toward?: string;
  turnedAway: boolean;
  presence: number;
  unmasked: boolean;
  /** A piece of evidence, an item, a prop or their wand. */
  holds?: string;
  touching?: Touching;
  /** The outfit that the scene gives them, or `none` for the usual. */
  dress?: string;
  isFromBehind?: boolean;
  /** The setting has a seat painted where they are. */
  hasSeat?: boolean;
}

export interface Shot {
  kind: ShotSize;
  /** The two of a two-shot, the one of a close-up, or the one whose hand a detail shows. */
  people: string[];
  spot?: string;
  /** A piece of evidence or an item. */
  thing?: string;
  /** The camera has pushed in under a long speech. */
  tight?: boolean;
}

export const WIDE: Shot = { kind: 'wide', people: [] };

/** The animation that leads into a line's picture. It plays only when reading forward. */
export interface Cue {
  /** `settle` is a cut, and then a slow push over the last of the way. */
  transition: Transition | 'settle';
  /** Ways on and off that the script names: `left`, `right` or a spot. Anyone else takes the nearer side. */
  enter: Record<string, string>;
  exit: Record<string, string>;
  gestures: Record<string, Gesture>;
  speaker?: string;
  effect?: string;
  /** It is the first line after a true sentence. */
  followsTruth?: boolean;
}

/** A true sentence sets the power off, and the line's own effect plays as well. */
export function effectsOf(cue: Cue | undefined): string[] {
  return [...new Set([cue?.followsTruth && 'power', cue?.effect])].flatMap((effect) => effect || []);
}

/** What an aside is about. */
export interface AsideSubject {
  spot?: string;
  person?: string;
}

/** A line, with what the director must know of its place in the scene. */
export interface LineInScene {
  line: Line;
  /** Its effect puts a wand in the hero's hand. */
  givesWand?: boolean;
  /** Set on each line of an aside. */
  aside?: AsideSubject;
  /** It repeats the line that an aside was opened from. */
  returns?: boolean;
  /** The asides on offer, where the picture ought to show them. */
  offered: AsideSubject[];
}
