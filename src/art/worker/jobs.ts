import type { Picture } from '../../engine/direction/picture.ts';
import type { Emotion } from '../../engine/vocabulary.ts';
import type { DownloadReport } from '../../platform/downloads.ts';
import type { ShowFacts } from '../emblem/show-kit.ts';
import type { BodyPart } from '../figures/parts.ts';
import type { View, Viewport } from '../frame.ts';
import type { Numbered } from '../planes.ts';
import type { Spots } from '../positions.ts';
import type { Area, Light, Motion, Writing } from '../types.ts';
import type { Cut } from './cutout.ts';

/** What the paint worker can be asked for. `scale` is pixels to the picture unit. */
export interface Orders {
  /** No image: it only fetches a setting's painter, for later. */
  painter: { id: string };
  /** No image: it only fetches what paints the rest of the cast, for later. */
  cast: Record<string, never>;
  /** Images: the back plane, the front plane, the soft plane, then a sprite for each motion. A `view` makes it a detail. */
  setting: { id: string; size: Viewport; power?: string; scenery?: readonly string[]; writing?: Writing; view?: View };
  /** Images: each of the `EFFECT_SPRITES`. */
  effects: { power?: string; scale: number };
  /** One square image: a thing, or else its icon, in a halo. */
  exhibit: { id: string; pixels: number; power?: string; icon?: Picture['icon']; writing?: Writing };
  /** One image: a part of a figure, lit in the color `light` from ahead (`side` 1) or behind (-1). */
  part: { part: BodyPart; light: string; side: number; scale: number };
  /** Images: a glow, a sparkle and a particle, in the power's look or else in `color`; then the emblem, if any. */
  wandLight: { power?: string; color?: string; scale: number };
  /** One square image, or with `file` a file instead. Neither, if the id has no painting. */
  thing: { id: string; pixels: number; power?: string; writing?: Writing; file?: boolean };
  /** One flat image, of the wide shot. With a `plate` it has that over it, in color. */
  still: { picture: Picture; size: Viewport; monochrome?: boolean; plate?: { title?: string } };
  /** Images: those of a `ShowKit`, for an emblem `pixels` wide. */
  emblem: { power: string; pixels: number };
  /** No image. */
  emblemName: { power: string };
  /** One image, clear but for the emblem's seal and the title. */
  plate: { size: Viewport; power?: string; title?: string };
  /** No image, but a file. */
  portrait: { look: string; emotion: Emotion; pixels: number };
}

export interface Details {
  painter: { light: Light };
  cast: unknown;
  setting: { light: Light; motions: Numbered<Motion<null>>[]; spots: Spots; size: Viewport; view: View };
  effects: { rise: number; flash: number[] };
  exhibit: unknown;
  part: { area: Area };
  wandLight: { rise: number };
  thing: { file?: Blob };
  still: unknown;
  emblem: ShowFacts;
  /** The value of `body[data-emblem]`, and each shape's name by language. */
  emblemName: { id: string; names: Record<string, string>[] };
  plate: unknown;
  portrait: unknown;
}

export type JobKind = keyof Orders;
export type Baked<Of extends JobKind> = Details[Of] & { images: ImageBitmap[]; cuts: Cut[] };

/** `ticket` pairs an answer with its order. A message with no order makes that ticket urgent, or withdraws it. */
export type ToWorker =
  | { ticket: number; kind: JobKind; order: Orders[JobKind]; urgent: boolean }
  | { ticket: number; change: 'hurry' | 'withdraw' };
export type FromWorker = 'ready' | { ticket: number; baked: Baked<JobKind> | null } | { download: DownloadReport };
