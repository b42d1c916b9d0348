import type Phaser from 'phaser';
import type { Size } from '../art/frame.ts';
import type { Ctx } from '../art/types.ts';
import type { TextureCache } from './texture-cache.ts';

/** A picture kept at the size at which it is shown. Resampling it on each frame would cost ten times a copy. */
export class ScaledBitmap {
  readonly image: Phaser.GameObjects.Image;
  readonly #cache: TextureCache;
  readonly #ctx: Ctx;

  constructor(scene: Phaser.Scene, cache: TextureCache, size: Size) {
    this.#cache = cache;
    this.#ctx = cache.scratch(size, false);
    this.image = scene.add.image(0, 0, cache.add(this.#ctx.canvas)).setOrigin(0);
  }

  draw(source: CanvasImageSource, x: number, y: number, width: number, height: number): void {
    this.#ctx.drawImage(source, x, y, width, height);
  }

  destroy(): void {
    const { key } = this.image.texture;
    this.image.destroy();
    this.#cache.discard(key);
    this.#cache.scrap(this.#ctx);
  }
}
