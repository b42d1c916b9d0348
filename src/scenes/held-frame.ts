import type Phaser from 'phaser';

/** Milliseconds. After this the new shot is shown as it is, with rough copies standing in. */
const LONGEST = 220;

/** Leaves the last frame on the canvas for an instant, so that a cut lands on a finished picture. */
export class HeldFrame {
  readonly #canvas: HTMLCanvasElement;
  #hold: { left: number; width: number; height: number } | undefined;

  constructor({ game, cameras, sys }: Phaser.Scene) {
    this.#canvas = game.canvas;
    // The scene is still rendered, since that is when figures are pressed, but all of it is clipped away.
    cameras.main.on('prerender', () => {
      if (!this.isHeld) return;
      sys.context.beginPath();
      sys.context.clip();
    });
  }

  get isHeld(): boolean {
    return this.#hold !== undefined;
  }

  /** One cut on the heels of another does not make the wait longer. */
  hold(): void {
    this.#hold ??= { left: LONGEST, width: this.#canvas.width, height: this.#canvas.height };
  }

  update(delta: number, isReady: boolean): void {
    if (!this.#hold) return;
    const { width, height } = this.#canvas;
    this.#hold.left -= delta;
    // A canvas that is resized is wiped.
    if (isReady || this.#hold.left <= 0 || width !== this.#hold.width || height !== this.#hold.height)
      this.#hold = undefined;
  }
}
