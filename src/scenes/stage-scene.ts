import Phaser from 'phaser';
import type { Screen } from '../systems/router.ts';
import type { StageContext, Tick } from './stage-context.ts';

/** A Phaser scene for one screen. */
export abstract class StageScene extends Phaser.Scene {
  /** The setting that the latest frame showed. */
  drawn: string | undefined;
  /** The time of the frame that is being drawn. */
  tick: Tick = { seconds: 0, speed: 0, delta: 0, isStill: true, isAtRest: true };
  protected readonly context: StageContext;

  constructor(screen: Screen, context: StageContext, plugins: string[] = []) {
    super({ key: screen, plugins });
    this.context = context;
  }

  get isCovered(): boolean {
    return this.drawn !== undefined && this.cameras?.main?.alpha === 1;
  }

  /** A tween or a camera effect is under way. */
  get isAnimating(): boolean {
    const { fadeEffect, flashEffect, shakeEffect } = this.cameras?.main ?? {};
    return this.tweens?.tweens.length > 0 || [fadeEffect, flashEffect, shakeEffect].some((it) => it?.isRunning);
  }

  /** Undoes something when the player leaves this screen. */
  protected onLeave(undo: () => void): void {
    this.events.once('shutdown', undo);
  }

  /** Takes down something with the scene. */
  protected own<Part extends { destroy(): void }>(part: Part): Part {
    this.onLeave(() => part.destroy());
    return part;
  }
}
