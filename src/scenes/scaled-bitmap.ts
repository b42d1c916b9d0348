import type Phaser from 'phaser';
import type { Size } from '../art/frame.ts';
import type { TextureCache } from './texture-cache.ts';

/** A picture kept at the size at which it is shown. Resampling it on each frame would cost ten times a copy. */
export class ScaledBitmap {
  readonly image: Phaser.GameObjects.Image;
  readonly #cache: TextureCache;
  readonly #ctx: OffscreenCanvasRenderingContext2D;

  constructor(scene: Phaser.Scene, cache: TextureCache, { width, height }: Size) {
    const ctx = new OffscreenCanvas(width, height).getContext('2d', { alpha: false });
    if (!ctx) throw new Error('No 2D canvas in this page');
    this.#cache = cache;
    this.#ctx = ctx;
    this.image = scene.add.image(0, 0, cache.add(ctx.canvas)).setOrigin(0);
  }

  draw(source: CanvasImageSource, x: number, y: number, width: number, height: number): void {
    this.#ctx.drawImage(source, x, y, width, height);
  }

  destroy(): void {
    const { key } = this.image.texture;
    this.image.destroy();
    this.#cache.discard(key);
    // Otherwise its memory would wait for a collection.
    this.#ctx.canvas.width = 0;
  }
}
