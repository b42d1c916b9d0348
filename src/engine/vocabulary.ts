/** The words that story files and painters share. */

// biome-ignore format: a word list reads better as a paragraph
export const EMOTIONS = [
  'neutral', 'happy', 'wry', 'wary', 'sad', 'afraid', 'angry', 'awed', 'determined',
  'laughing', 'tender', 'ashamed', 'grieving', 'shocked', 'puzzled', 'weary', 'proud', 'sly',
] as const;
export type Emotion = (typeof EMOTIONS)[number];

// biome-ignore format: a word list reads better as a paragraph
export const POSES = [
  'stand', 'cast', 'reach', 'think', 'folded', 'recoil', 'kneel', 'sit', 'asleep',
  'seated', 'carry', 'point', 'handOnHeart', 'handsBehind', 'slump', 'hold',
] as const;
export type Pose = (typeof POSES)[number];

// biome-ignore format: a word list reads better as a paragraph
export const GESTURES = [
  'nod', 'shakeHead', 'shrug', 'point', 'wave', 'bow', 'offer', 'flinch', 'laugh', 'jump', 'fall', 'turnAway', 'lookUp',
  'write', 'unmask',
] as const;
export type Gesture = (typeof GESTURES)[number];

// biome-ignore format: a word list reads better as a paragraph
export const LINE_EFFECTS = ['sparks', 'shake', 'darken', 'pulse', 'power', 'restore', 'vanish'] as const;
export type LineEffect = (typeof LINE_EFFECTS)[number];
/** Written as a line's effect, it keeps one from being inferred. */
export const NO_EFFECT = 'none';

export const TOUCHES = ['embrace', 'hand', 'shoulder', 'carry'] as const;
export type Touch = (typeof TOUCHES)[number];
/** Written in `touch`, `holds` or `dress`, it ends what was there. */
export const NONE = 'none';
/** Written in `holds`. */
export const WAND = 'wand';

/** The separator between a look's id and the name of its outfit. */
export const DRESSED = '/';
export function dressed(look: string, outfit?: string): string {
  return outfit ? look + DRESSED + outfit : look;
}

export const SHOTS = ['wide', 'two', 'close', 'detail'] as const;
export type ShotSize = (typeof SHOTS)[number];

export const TRANSITIONS = ['cut', 'push', 'pan', 'fade'] as const;
export type Transition = (typeof TRANSITIONS)[number];

export const MARKS = ['farLeft', 'left', 'center', 'right', 'farRight'] as const;
export const DEPTHS = ['near', 'far'] as const;
export const SIDES = ['left', 'right'] as const;

export const WORD_KINDS = ['person', 'deed', 'thing', 'place', 'time', 'reason'] as const;
export type WordKind = (typeof WORD_KINDS)[number];

// biome-ignore format: a word list reads better as a paragraph
export const ICONS = [
  'letter', 'star', 'charm', 'key', 'map', 'file', 'book', 'quill', 'mask', 'flower', 'clock', 'door', 'wand', 'ribbon',
  'candle', 'jar', 'bell', 'shoe', 'ring', 'cup', 'portrait', 'chalk', 'thread', 'moon', 'crown', 'shield', 'eye', 'cat',
  'egg', 'stairs', 'kettle', 'sun',
] as const;
export type Icon = (typeof ICONS)[number];

export const MAX_CHOICES = 4;
export const MAX_ON_STAGE = 5;

/** Begins the look that the compiler gives a person who is a picture file. */
export const PICTURED = 'pictured ';

// biome-ignore format: a word list reads better as a paragraph
/** The recordings that the interface plays, whatever the books do. A build ships these, and those that a book names. */
export const INTERFACE_SOUNDS = [
  'page', 'choice', 'refuse', 'counter', 'evidence', 'write', 'crossOut', 'truth', 'proof', 'noProof', 'aside',
  'achievement', 'save', 'tick',
] as const;
export type InterfaceSound = (typeof INTERFACE_SOUNDS)[number];
