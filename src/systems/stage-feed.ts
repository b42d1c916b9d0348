/** All that the canvas is told. It holds no story, so the first picture need not wait for one. */

import { signal } from '@preact/signals-core';
import type { Emotion, LineEffect, Pose } from '../engine/vocabulary.ts';
import { Emitter } from './emitter.ts';
import type { Screen } from './router.ts';

export interface Player {
  id: string;
  look: string;
  color: string;
  hero: boolean;
  emotion: Emotion;
  pose: Pose;
  lit: boolean;
}

export interface Picture {
  setting: string;
  cast: Player[];
  /** The typed power. Nobody holds a wand until there is one. */
  power?: string;
}

/** The element that the canvas fills on a screen, and its size in CSS pixels. */
export interface Host {
  screen: Screen;
  element: HTMLElement;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** How well the player knows a scene or a way between two: not at all, as a way not yet taken, from some run, or from this one. */
export type Standing = 'unknown' | 'untaken' | 'known' | 'run';

/** The flowchart as it is drawn, in chart units. It holds no titles. */
export interface Sky {
  stars: (Point & { standing: Standing; ending?: string })[];
  threads: { points: Point[]; standing: Standing }[];
}

/** The point of the chart that lies at the middle of the screen, and the CSS pixels to a chart unit. */
export interface ChartView extends Point {
  zoom: number;
}

export const TITLE_PICTURE: Picture = { setting: 'title', cast: [] };

export class StageFeed {
  readonly host = signal<Host | null>(null);
  readonly picture = signal<Picture>(TITLE_PICTURE);
  /** Settings that may be needed next, likeliest first. */
  readonly upcoming = signal<readonly string[]>([]);
  readonly effect = new Emitter<LineEffect>();
  readonly sky = signal<Sky>({ stars: [], threads: [] });
  readonly chartView = signal<ChartView>({ x: 0, y: 0, zoom: 1 });
  readonly reducedMotion = signal(false);
  readonly hidden = signal(false);
}
