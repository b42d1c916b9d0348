import type { Signal } from '@preact/signals-core';
import type { Size, Viewport } from '../art/frame.ts';
import type { StageFeed } from '../systems/stage-feed.ts';
import type { MoveBudget } from './move-budget.ts';
import type { TextureCache } from './texture-cache.ts';

/** What every scene is given. */
export interface StageContext {
  feed: StageFeed;
  cache: TextureCache;
  /** The canvas in pixels. */
  size: Signal<Size>;
  /** The same, once a resize has come to rest: the size to bake at. */
  bakeSize: Signal<Viewport>;
  /** A move that changes the focus resamples twice as much, so a device may be able to keep up only with the others. */
  budgets: Record<'refocusing' | 'plain', MoveBudget>;
  /** Asks for a frame. It matters when the loop sleeps, as it does under reduced motion. */
  redraw(): void;
}

// biome-ignore format: from the back to the front
export const DEPTH = {
  back: 0, motion: 1, soft: 2, specks: 3, dusk: 4, rays: 5, cast: 6, front: 7, frontMotion: 8, exhibit: 9, darkness: 10,
  effect: 11, dissolve: 12,
};
