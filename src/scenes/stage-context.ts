import type { Signal } from '@preact/signals-core';
import type { Size } from '../art/frame.ts';
import type { StageFeed } from '../systems/stage-feed.ts';
import type { TextureShelf } from './texture-shelf.ts';

/** What every scene is given. */
export interface StageContext {
  feed: StageFeed;
  shelf: TextureShelf;
  /** The canvas in pixels. */
  size: Signal<Size>;
  /** The same, once a resize has come to rest: the size to bake at. */
  bakeSize: Signal<Size>;
  /** Asks for a frame. It matters when the loop sleeps, as it does under reduced motion. */
  redraw(): void;
}

export const DEPTH = { back: 0, motion: 1, cast: 2, wands: 3, front: 4, frontMotion: 5, effect: 6, fading: 7 };
