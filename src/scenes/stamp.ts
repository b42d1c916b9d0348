import type Phaser from 'phaser';
import type { TextureShelf } from './texture-shelf.ts';

/** Pixels left for a figure to breathe in. */
const HEADROOM = 8;

interface Sheet {
  ctx: OffscreenCanvasRenderingContext2D;
  image: Phaser.GameObjects.Image;
}

/** A picture kept at the size at which it is shown. Resampling it on each frame would cost ten times a copy. */
export class Stamp {
  readonly #scene: Phaser.Scene;
  readonly #shelf: TextureShelf;
  #sheet: Sheet | undefined;

  constructor(scene: Phaser.Scene, shelf: TextureShelf) {
    this.#scene = scene;
    this.#shelf = shelf;
  }

  /** Returns an image that is placed by its bottom left corner. It lasts until the next pressing. */
  press(source: CanvasImageSource, width: number, height: number): Phaser.GameObjects.Image {
    const { ctx, image } = this.#sheetFor(width, height);
    ctx.clearRect(0, 0, image.width, image.height);
    ctx.drawImage(source, 0, image.height - height, width, height);
    return image;
  }

  destroy(): void {
    if (!this.#sheet) return;
    const { ctx, image } = this.#sheet;
    const { key } = image.texture;
    image.destroy();
    this.#shelf.discard(key);
    // Otherwise its memory would wait for a collection.
    ctx.canvas.width = 0;
    this.#sheet = undefined;
  }

  /** A sheet is used again while it is large enough: fresh memory takes longer to get than to paint. */
  #sheetFor(width: number, height: number): Sheet {
    const held = this.#sheet?.image;
    if (this.#sheet && held && held.width >= width && held.height >= height) return this.#sheet;
    const canvas = new OffscreenCanvas(width, Math.ceil(height) + HEADROOM);
    const ctx = canvas.getContext('2d');
    if (!ctx) throw new Error('No 2D canvas in this page');
    this.destroy();
    this.#sheet = { ctx, image: this.#scene.add.image(0, 0, this.#shelf.add(canvas)).setOrigin(0, 1) };
    return this.#sheet;
  }
}
