import type { Habit } from './arm-poses.ts';
import type { Expression } from './expressions.ts';
import type { Pen } from './pen.ts';

/** For each part that a look draws in its own way, its left, top, right and bottom. */
export type Measures = Record<string, number[]>;

/** Multiples of the standard figure, a child 330 units tall. */
export interface Build {
  legs: number;
  torso: number;
  girth: number;
  head: number;
}

export interface Outfit {
  cloth: string;
  trim: string;
  /** What shows where the robe opens; a closed robe has none. */
  under?: string;
  /** The share of the way from waist to floor. Under a half it is a jacket, and the legs wear trousers. */
  length: number;
  flare: number;
  /** A coat hangs open over the legs, by this share of its width. */
  parted?: number;
  hem?: 'stars' | 'ragged';
  /** Shirtsleeves, where they differ from the cloth. */
  sleeves?: string;
  /** The color of the back, where `chest` covers the cloth. */
  back?: string;
  /** Half the cuff's width. */
  cuff: number;
  /** Sleeves that are too long come down over the hands by this much; rolled up, it is negative. */
  overhang?: number;
  gloves?: string;
  legs: string;
  /** Barefoot without. */
  boots?: string;
  /** The colors of slippers on bare feet: the far foot's, then the near one's. */
  slippers?: readonly string[];
}

export interface Features {
  outline: string;
  iris: string;
  brow: string;
  /** The eyes' size, and how far their lids lift. */
  eyes: number;
  lids: number;
  lashes?: boolean;
  lips?: string;
  /** The share of each expression that the mouth lets out. */
  candor: number;
  /** A front tooth is missing. */
  gap?: boolean;
  /** Freckles and lines, drawn on the skin. */
  marks?: (pen: Pen) => void;
}

/**
 * A character, drawn facing right. Head parts have their origin in the middle of a face 100 units wide;
 * torso parts have theirs at the throat, with the waist 72 below.
 */
export interface Look {
  build: Build;
  skin: string;
  outfit: Outfit;
  /** Absent when `head` draws a face of its own. */
  features?: Features;
  wand?: string;
  /** The color of a trunk that they carry, or lead another in carrying. */
  trunk?: string;
  /** What the trailing arm does at ease. */
  habit: Habit;
  /** Radians that the back is always bent. */
  stoop?: number;
  /** The left hand is scarred, and does not close. */
  stiffHand?: boolean;
  /** Two looks that are one person, and the mask that comes off between them, drawn as a head part. */
  disguise?: { on: string; off: string; mask: (pen: Pen) => void };
  /** Torso parts: behind everything, under the arms, and over the shoulders. */
  cape?: (pen: Pen) => void;
  chest?: (pen: Pen) => void;
  collar: (pen: Pen) => void;
  /** Hangs from the waist, which is its origin, and lies along the thighs of someone sitting. */
  apron?: (pen: Pen) => void;
  /** Head parts: long hair that hangs plumb, the rest of what is behind the body, and what is over the face. */
  tresses?: (pen: Pen) => void;
  mane?: (pen: Pen) => void;
  head: (pen: Pen, expression: Expression) => void;
  /** Held in the trailing hand, which is its origin. */
  carried?: (pen: Pen) => void;
  /** For the back of the head. It `isCovered` by a hat. */
  hair?: { color: string; isCovered?: boolean };
  /** The whole head from behind, where hair will not do. */
  back?: (pen: Pen) => void;
  /** Changes of dress by name, each with the fields that differ. */
  outfits?: Record<string, Partial<Look>>;
}
