import Phaser from 'phaser';
import type { Screen } from '../systems/router.ts';
import type { StageContext } from './stage-context.ts';

/** A Phaser scene for one screen. */
export abstract class StageScene extends Phaser.Scene {
  /** The setting that the latest frame showed. */
  drawn: string | undefined;
  protected readonly context: StageContext;

  constructor(screen: Screen, context: StageContext, plugins: string[] = []) {
    super({ key: screen, plugins });
    this.context = context;
  }

  get isCovered(): boolean {
    return this.drawn !== undefined && this.cameras?.main?.alpha === 1;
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
