import type { Emotion } from '../../engine/vocabulary.ts';
import type { DownloadReport } from '../../platform/downloads.ts';
import type { Sitter } from '../compose.ts';
import type { Part } from '../figures/parts.ts';
import type { Size } from '../frame.ts';
import type { Area, FigureSpec, Light, Motion } from '../types.ts';
import type { Cut } from './cutout.ts';

/** What the studio can be asked for. `scale` is pixels to the picture unit. */
export interface Orders {
  /** Nothing: it only fetches a setting's painter, for later. */
  painter: { id: string };
  /** Images: the back plane, the front plane, then a sprite for each motion. */
  setting: { id: string; size: Size; power?: string };
  /** Images: eyes open and eyes shut in the light, then the same in shade. */
  figure: { spec: FigureSpec; scale: number };
  /** One image: a part of a figure, lit in the color `light` from ahead (`side` 1) or behind (-1). */
  part: { part: Part; light: string; side: number; scale: number };
  /** Images: a glow, a sparkle and a particle, in the power's look or else in `color`. */
  charm: { power?: string; color?: string; scale: number };
  /** One square image, or with `file` a file instead. Neither, if the id has no painting. */
  thing: { id: string; pixels: number; power?: string; file?: boolean };
  /** One flat image. */
  still: { id: string; size: Size; power?: string; cast: Sitter[]; monochrome?: boolean };
  /** One round image. */
  portrait: { look: string; emotion: Emotion; pixels: number };
}

export interface Details {
  painter: unknown;
  setting: { light: Light; motions: Motion<null>[] };
  figure: { wandTip: { x: number; y: number } | null; box: { x: number; y: number; width: number; height: number } };
  part: { area: Area };
  charm: { rise: number };
  thing: { file?: Blob };
  still: unknown;
  portrait: unknown;
}

export type Kind = keyof Orders;
export type Baked<Of extends Kind> = Details[Of] & { images: ImageBitmap[]; cuts: Cut[] };

/** `ticket` pairs an answer with its order. A message with no order makes that ticket urgent, or withdraws it. */
export type ToStudio =
  | { ticket: number; kind: Kind; order: Orders[Kind]; urgent: boolean }
  | { ticket: number; change: 'hurry' | 'withdraw' };
export type FromStudio = 'ready' | { ticket: number; baked: Baked<Kind> | null } | { download: DownloadReport };
