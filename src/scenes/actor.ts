import type Phaser from 'phaser';
import type { View } from '../art/frame.ts';
import type { FramedFigure } from '../art/framing.ts';
import type { Gesture } from '../engine/vocabulary.ts';
import type { TaskQueue } from '../platform/task-queue.ts';
import { type Acting, Figure } from './figure/figure.ts';
import type { Timing } from './plan/types.ts';
import { DEPTH, type StageContext } from './stage-context.ts';

/** Figure units a second. A long way is walked faster, so that nobody is still arriving two lines later. */
const WALKING_SPEED = 280;
const WALK = { shortest: 450, longest: 2300 };
const FADE_AT_SPOT = 320;

export function actingOf({ figure, spec }: FramedFigure, power: string | undefined): Acting {
  const { lit, presence, hero, color } = figure;
  return { ...spec, lit, presence, wandLight: hero ? { hero, power } : { hero, color } };
}

/** A figure, and its way from one place on the canvas to the next. */
export class Actor {
  readonly figure: Figure;
  /** Where it is, or where it is going. */
  framed: FramedFigure;
  readonly #tweens: Phaser.Tweens.TweenManager;
  #onArrival: Gesture | undefined;

  constructor(scene: Phaser.Scene, context: StageContext, tasks: TaskQueue, framed: FramedFigure) {
    this.figure = new Figure(scene, context, tasks, framed.figure.id);
    this.framed = framed;
    this.#tweens = scene.tweens;
  }

  get view(): View {
    const { x, y, scaleX } = this.figure.view;
    return { x, y, scale: scaleX };
  }

  /** The nearer stand before the farther, and someone walking passes in front of those on their own line. */
  sort(): void {
    const depth = DEPTH.cast + 0.9 * this.framed.nearness + (this.figure.walking ? 0.01 : 0);
    if (this.figure.view.depth !== depth) this.figure.view.setDepth(depth);
  }

  jumpTo(view: View): void {
    this.#stop();
    this.figure.cutTo(view);
  }

  /** With the camera. It spends the timing's delay in going to `via`, if there is one. */
  glideTo(view: View, timing: Timing, via?: View): void {
    const targets = this.figure.view;
    const onComplete = (): void => this.glideTo(view, { ...timing, delay: 0 });
    this.#stop();
    this.#tweens.add(
      via
        ? { targets, ...via, duration: timing.delay, ease: 'Cubic.easeOut', onComplete }
        : { targets, ...view, ...timing },
    );
  }

  /** `spotEnd` is the end of the walk, if either, that is at a spot: there they come into sight or go out of it. */
  walkTo(to: View, spotEnd?: 'from' | 'to', then?: () => void): void {
    const from = this.view;
    const targets = this.figure.view;
    const units = Math.hypot(to.x - from.x, 2 * (to.y - from.y)) / to.scale;
    const duration = Math.min(WALK.longest, Math.max(WALK.shortest, (1000 * units) / WALKING_SPEED));
    this.#stop();
    this.figure.walking = to.x < from.x ? 'left' : 'right';
    const onComplete = (): void => {
      this.figure.walking = null;
      if (this.#onArrival) this.gesture(this.#onArrival);
      then?.();
    };
    this.#tweens.add({ targets, x: to.x, y: to.y, scale: to.scale, duration, onComplete });
    if (spotEnd === 'from') this.#tweens.add({ targets: targets.setAlpha(0), alpha: 1, duration: FADE_AT_SPOT });
    if (spotEnd === 'to')
      this.#tweens.add({ targets, alpha: 0, duration: FADE_AT_SPOT, delay: duration - FADE_AT_SPOT });
  }

  /** Someone who is walking makes it when they get there. */
  gesture(gesture: Gesture): void {
    this.#onArrival = this.figure.walking ? gesture : undefined;
    if (!this.figure.walking) this.figure.gesture(gesture);
  }

  destroy(): void {
    this.#tweens.killTweensOf(this.figure.view);
    this.figure.destroy();
  }

  #stop(): void {
    this.#tweens.killTweensOf(this.figure.view);
    this.#onArrival = undefined;
    this.figure.walking = null;
    this.figure.view.setAlpha(1);
  }
}
