import type { Signal } from '@preact/signals-core';
import type { Size, Viewport } from '../art/frame.ts';
import type { StageFeed } from '../systems/stage-feed.ts';
import type { CameraBudget } from './camera-budget.ts';
import type { CameraCost } from './plan/types.ts';
import type { TextureCache } from './texture-cache.ts';

/** One frame's time. */
export interface Tick {
  /** The time of ambient motion, which stops while the stage rests. */
  seconds: number;
  /** How fast that time runs, from 0 to 1. */
  speed: number;
  /** Milliseconds since the last frame. */
  delta: number;
  /** Motion is reduced: every movement shows its end. */
  isStill: boolean;
  /** No other frame may follow, so this one must be finished, with no eye shut in a blink. */
  isAtRest: boolean;
}

/** What every scene is given. */
export interface StageContext {
  feed: StageFeed;
  cache: TextureCache;
  /** The canvas in pixels. */
  size: Signal<Size>;
  /** The same, once a resize has come to rest: the size to bake at. */
  bakeSize: Signal<Viewport>;
  /** A device may be able to keep up with the plain moves only. */
  budgets: Record<CameraCost, CameraBudget>;
  /** Asks for the next frame. Tweens get every frame unasked; anything else that must, calls this in each. */
  redraw(): void;
}

// biome-ignore format: from the back to the front
export const DEPTH = {
  back: 0, motion: 1, soft: 2, specks: 3, dusk: 4, rays: 5, cast: 6, front: 7, frontMotion: 8, exhibit: 9, darkness: 10,
  effect: 11, dissolve: 12,
};
