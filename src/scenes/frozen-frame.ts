import type Phaser from 'phaser';

/** Milliseconds. After this the new shot is shown as it is, with rough copies standing in. */
const LONGEST = 220;

/** Leaves the last frame on the canvas for an instant, so that a cut lands on a finished picture. */
export class FrozenFrame {
  readonly #canvas: HTMLCanvasElement;
  #frozen: { left: number; width: number; height: number } | undefined;

  constructor({ game, cameras, sys }: Phaser.Scene) {
    this.#canvas = game.canvas;
    // The scene is still rendered, since that is when figures are composed, but all of it is clipped away.
    cameras.main.on('prerender', () => {
      if (!this.isFrozen) return;
      sys.context.beginPath();
      sys.context.clip();
    });
  }

  get isFrozen(): boolean {
    return this.#frozen !== undefined;
  }

  /** A cut straight after another does not make the wait longer. */
  freeze(): void {
    this.#frozen ??= { left: LONGEST, width: this.#canvas.width, height: this.#canvas.height };
  }

  update(delta: number, isReady: boolean): void {
    if (!this.#frozen) return;
    const { width, height } = this.#canvas;
    this.#frozen.left -= delta;
    // A canvas that is resized is wiped.
    if (isReady || this.#frozen.left <= 0 || width !== this.#frozen.width || height !== this.#frozen.height)
      this.#frozen = undefined;
  }
}
