import type Phaser from 'phaser';
import { DEPTH } from './stage-context.ts';
import { Stamp } from './stamp.ts';
import type { TextureShelf } from './texture-shelf.ts';

const SECONDS = 0.7;

/** Fades out a copy of the last frame over whatever is drawn next. */
export class CrossFade {
  readonly #canvas: HTMLCanvasElement;
  readonly #stamp: Stamp;
  #image: Phaser.GameObjects.Image | undefined;
  #left = 0;

  constructor(scene: Phaser.Scene, shelf: TextureShelf) {
    this.#canvas = scene.game.canvas;
    this.#stamp = new Stamp(scene, shelf);
  }

  begin(): void {
    const { width, height } = this.#canvas;
    this.#image = this.#stamp.press(this.#canvas, width, height).setPosition(0, height).setDepth(DEPTH.fading);
    this.#left = 1;
  }

  update(elapsed: number): void {
    this.#left = Math.max(0, this.#left - elapsed / SECONDS);
    this.#image?.setAlpha(this.#left ** 2 * (3 - 2 * this.#left));
  }

  destroy(): void {
    this.#stamp.destroy();
  }
}
