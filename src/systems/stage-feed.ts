/** All that the canvas is told. It holds no story, so the first picture need not wait for one. */
import type { Emotion, LineEffect, Pose } from '../engine/vocabulary.ts';
import { Signal, Store } from './store.ts';

export type Screen = 'boot' | 'disclaimer' | 'menu' | 'story' | 'gallery' | 'flowchart';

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

export const TITLE_PICTURE: Picture = { setting: 'title', cast: [] };

export class StageFeed {
  readonly screen = new Store<Screen>('boot');
  readonly host = new Store<Host | null>(null);
  readonly picture = new Store<Picture>(TITLE_PICTURE);
  /** Settings that may be needed next, likeliest first. */
  readonly upcoming = new Store<readonly string[]>([]);
  readonly effect = new Signal<LineEffect>();
  readonly reducedMotion = new Store(false);
  readonly hidden = new Store(false);
}
