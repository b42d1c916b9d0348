import type { Writing } from '../engine/direction/picture.ts';
import type { Emotion, Gesture, Pose } from '../engine/vocabulary.ts';
import type { TouchPose } from './figures/touches.ts';

export type { Writing };

/** Painters run in a worker: no DOM, and no `ctx.filter`, which Safari lacks. */
export type Ctx = OffscreenCanvasRenderingContext2D;

export type Image = CanvasImageSource & { width: number; height: number };

/** Pictures are drawn in units: y runs from 0 at the top to HEIGHT, and x = 0 is the middle. */
export const HEIGHT = 1000;
/** Where the cast's feet stand. Their names and the caption lie over the dark strip below. */
export const GROUND = 850;
export const NARROWEST = 4 / 5;

export interface Random {
  (): number;
  between(low: number, high: number): number;
  pick<Item>(items: readonly [Item, ...Item[]]): Item;
}

export type ParticleShape =
  | 'glow'
  | 'sparkle'
  | 'mote'
  | 'rain'
  | 'mist'
  | 'ember'
  | 'drop'
  | 'flake'
  | 'bolt'
  | 'crescent'
  | 'leaf'
  | 'petal'
  | 'feather'
  | 'note'
  | 'paw'
  | 'heart'
  | 'shard'
  | 'wisp'
  | 'page'
  | 'moth';

/** Each paints around (0, 0), `size` wide, with a glow a little beyond that. */
export interface EmblemArt {
  paint(ctx: Ctx, size: number): void;
  /** Without its stars, and for writing only the first letter. */
  paintSmall(ctx: Ctx, size: number): void;
  /** A small copy, glow and all within `size`. Writing has none. */
  paintParticle?(ctx: Ctx, size: number): void;
}

/** How the typed power looks. */
export interface Magic {
  /** Absent until a power is named. */
  emblem?: EmblemArt;
  color: string;
  core: string;
  particle: ParticleShape;
  /** Units a second that its particles climb; negative ones fall. */
  rise: number;
}

/** The words that give a typed power its look: the default export of a game's `art/magic/index.ts`. */
export interface MagicWords {
  /** English base forms and emoji. Inflections and compounds are derived. */
  families: Record<string, { magic: Magic; words: string[] }>;
  /** For each other language, each family's words with spaces between, and the forms that a word takes. */
  translations: { words: Record<string, string>; inflections(word: string): string[] }[];
}

export interface Frame {
  /** The edges: ±400 at 4:5, ±889 at 16:9, and wider still on some phones. */
  left: number;
  right: number;
  width: number;
  /** Seeded afresh for each layer, so a picture is the same every time. */
  random: Random;
  magic: Magic;
  /** The facts of the story that pictures follow, as book.json names them: those that hold just now. */
  scenery: readonly string[];
  /** The background's `writing`. A key is absent while none of its variants holds. */
  writing: Writing;
}

export type Layer = (ctx: Ctx, frame: Frame) => void;

/** A small picture painted once around (0, 0), within ±size / 2, and then moved about. */
export type Sprite = { shape: ParticleShape; color: string } | { paint: (ctx: Ctx) => void };

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Moving<Picture> {
  sprite: Picture;
  size: number;
  alpha?: number;
  /** Adds light instead of covering. */
  additive?: boolean;
  /** Before the cast and the front layers; otherwise just behind the cast. */
  front?: boolean;
}

/** One sprite at a place. Each kind of movement takes `period` seconds; they combine. */
export interface Fixture<Picture = Sprite> extends Moving<Picture> {
  x: number;
  y: number;
  period: number;
  /** The share of its light that wavers, 0 to 1. */
  flicker?: number;
  bob?: number;
  drift?: number;
  /** Radians either way. */
  sway?: number;
  /** Whole turns a period. */
  spin?: number;
}

/** Many sprites, each born somewhere in an area, traveling, and fading after `life` seconds. */
export interface Swarm<Picture = Sprite> extends Moving<Picture> {
  area: Area;
  count: number;
  life: number;
  /** Units a second. */
  velocity?: readonly [x: number, y: number];
  /** Extra speed in a random direction. */
  scatter?: number;
  wander?: number;
  /** Radians a second. */
  tumble?: number;
  angle?: number;
}

export type Motion<Picture = Sprite> = Fixture<Picture> | Swarm<Picture>;

/** The key light, which also rims the cast. */
export interface Light {
  color: string;
  from: 'left' | 'right';
}

/** A thing's middle and width. For a place where someone stands or sits, x and y are where the feet go. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  /** The color of a trunk or bed here, of which a sitter takes a piece into closer shots. */
  seat?: string;
}

export interface Setting {
  light: Light;
  /** Behind the cast, far to near. The first covers the whole frame. */
  back: Layer[];
  /** Before the cast: the near-black frame and the vignette. */
  front: Layer[];
  motion: (frame: Frame) => Motion[];
  /** Where the spots that backgrounds.json names are painted. */
  spots?: (frame: Frame) => Record<string, Spot>;
}

export interface FigureSpec {
  /** A look's id, as characters.json names it under `figure`. */
  look: string;
  emotion: Emotion;
  pose: Pose;
  facing: 'left' | 'right';
  light: Light;
  wand: boolean;
  blink?: boolean;
  /** For a still: caught in mid-word, or at the height of a gesture. */
  speaking?: boolean;
  gesture?: Gesture;
  /** Someone `seated` brings a stool, where the setting has no seat for them. */
  stool?: boolean;
  /** The color of a solid seat that they bring in the stool's place. */
  seat?: string;
  /** A look with a mask has taken it off. */
  unmasked?: boolean;
  /** A hand that is the subject of the shot is held out, clear of the body. */
  showsPalm?: boolean;
  /** For a person who is a picture file. */
  picture?: Image;
  /** The id of a thing in the hand, and for a still its painter. */
  holds?: string;
  thing?: (ctx: Ctx) => void;
  touching?: TouchPose;
  isFromBehind?: boolean;
}
