/** All that the canvas is told. It holds no story, so the first picture need not wait for one. */

import { signal } from '@preact/signals-core';
import { GAME } from '#game/identity';
import type { Picture } from '../engine/direction/picture.ts';
import { type Cue, WIDE } from '../engine/direction/types.ts';
import type { Screen } from './router.ts';

export type { Picture };

/** A picture has a cue when it was reached by reading on. */
export type CuedPicture = Picture & { cue?: Cue };

/** A thing's middle, as shares of the host's width and height, and its width, as a share of the host's. */
export interface Anchor extends ScreenPoint {
  size: number;
}

/** What the shot shows, by id. */
export interface Anchors {
  spots: Record<string, Anchor>;
  heads: Record<string, Anchor>;
  /** In a wide shot only. */
  feet: Record<string, Anchor>;
}

export const NO_ANCHORS: Anchors = { spots: {}, heads: {}, feet: {} };

/** The element that the canvas fills on a screen, and its size in CSS pixels. */
export interface Host {
  screen: Screen;
  element: HTMLElement;
  width: number;
  height: number;
}

export interface ScreenPoint {
  x: number;
  y: number;
}

/** How well the player knows a scene or a way between two: not at all, as a way not yet taken, from some run, or from this one. */
export type Familiarity = 'unknown' | 'untaken' | 'known' | 'run';

/** The flowchart as it is drawn, in chart units. It holds no titles. The selected star is lit, and so are its threads. */
export interface ChartDrawing {
  stars: (ScreenPoint & { standing: Familiarity; ending?: string; isLit: boolean })[];
  threads: { points: ScreenPoint[]; standing: Familiarity; isLit: boolean; isWayBack: boolean }[];
}

/** The point of the chart that lies at the middle of the screen, and the CSS pixels to a chart unit. */
export interface ChartView extends ScreenPoint {
  zoom: number;
}

export const TITLE_PICTURE: Picture = { setting: GAME.menu.picture, cast: [], shot: WIDE, scenery: [] };

export class StageFeed {
  readonly host = signal<Host | null>(null);
  readonly picture = signal<CuedPicture>(TITLE_PICTURE);
  /** What a question shows in place of the line's picture. `feedPictures` passes it on. */
  readonly questionPicture = signal<Picture | null>(null);
  /** The next line's, or else a new story's first, to be baked ahead. */
  readonly nextPicture = signal<Picture | null>(null);
  /** The share of the story's picture that is hidden at the bottom. Shots are composed above it. */
  readonly covered = signal(0);
  /** Set by the canvas, and empty until it has drawn. */
  readonly anchors = signal(NO_ANCHORS);
  /** Settings that may be needed next, likeliest first. */
  readonly upcoming = signal<readonly Pick<Picture, 'setting' | 'writing'>[]>([]);
  readonly typing = signal(false);
  readonly sky = signal<ChartDrawing>({ stars: [], threads: [] });
  readonly chartView = signal<ChartView>({ x: 0, y: 0, zoom: 1 });
  readonly reducedMotion = signal(false);
  /** A dialog lies over the canvas. */
  readonly underDialog = signal(false);
  readonly hidden = signal(false);
}
