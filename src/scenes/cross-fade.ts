import type Phaser from 'phaser';
import { DEPTH } from './stage-context.ts';
import type { TextureShelf } from './texture-shelf.ts';

const SECONDS = 0.7;

/** Fades out a copy of the last frame over whatever is drawn next. */
export class CrossFade {
  readonly #scene: Phaser.Scene;
  readonly #shelf: TextureShelf;
  #fading: { image: Phaser.GameObjects.Image; bitmap: ImageBitmap; left: number } | undefined;

  constructor(scene: Phaser.Scene, shelf: TextureShelf) {
    this.#scene = scene;
    this.#shelf = shelf;
  }

  begin(): void {
    const { canvas } = this.#scene.game;
    const copy = new OffscreenCanvas(canvas.width, canvas.height);
    copy.getContext('2d')?.drawImage(canvas, 0, 0);
    const bitmap = copy.transferToImageBitmap();
    this.end();
    const image = this.#scene.add.image(0, 0, this.#shelf.add(bitmap)).setOrigin(0).setDepth(DEPTH.fading);
    this.#fading = { image, bitmap, left: 1 };
  }

  update(elapsed: number): void {
    if (!this.#fading) return;
    this.#fading.left -= elapsed / SECONDS;
    const { image, left } = this.#fading;
    if (left > 0) image.setAlpha(left * left * (3 - 2 * left));
    else this.end();
  }

  end(): void {
    if (!this.#fading) return;
    const { image, bitmap } = this.#fading;
    const { key } = image.texture;
    image.destroy();
    this.#shelf.discard(key, bitmap);
    this.#fading = undefined;
  }
}
