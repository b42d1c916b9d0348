/** How a shape moves. */
// biome-ignore format: a short list
export const KINDS = [
  'runs', 'hops', 'swims', 'flies', 'drives', 'sails', 'tumbles', 'falls', 'burns', 'works', 'rings', 'spins', 'grows', 'beats', 'floats',
] as const;
export type MotionKind = (typeof KINDS)[number];

/** A shape is drawn within this many units of (0, 0). Whatever has a front faces right. */
export const SHAPE_REACH = 500;

/** The tone of the color that covers most of a shape. */
export const MIDDLE_TONE = 0.62;

export interface Piece {
  /** In SVG's notation. */
  path: string;
  /** Its lightness, from 0 to 1. */
  tone: number;
  /** Its own color, where that is far from the shape's: the stripes of a rainbow, or a pizza's pepperoni. */
  hue?: string;
  isEvenOdd?: boolean;
}

export interface EmblemShape {
  id: string;
  kind: MotionKind;
  /** For screen readers, by language. */
  names: Record<string, string>;
  /** Fire, ice and the like, which another shape can be made of. */
  isElement?: boolean;
  /** Its own color, where it has one. */
  color?: string;
  /** From the back to the front. */
  pieces: Piece[];
  /** The constellation: closed outlines, each a list of x, y, x, y… */
  outlines: number[][];
}

/** What a typed power looks like: one shape, perhaps a second for its particles, or with none the text itself. */
export interface Emblem {
  text: string;
  shapes: EmblemShape[];
}

/** The value of `body[data-emblem]`. */
export function emblemId({ shapes }: Emblem): string {
  return shapes.map(({ id }) => id).join(' ') || 'letters';
}

/** A shape that is given wings moves as a flying one. */
export function kindOf({ shapes: [main, second] }: Emblem): MotionKind {
  return second?.isElement && second.kind === 'flies' ? 'flies' : (main?.kind ?? 'floats');
}
