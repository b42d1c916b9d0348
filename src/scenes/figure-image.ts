import type Phaser from 'phaser';
import { Stamp } from './stamp.ts';
import type { Shelved, TextureShelf } from './texture-shelf.ts';

/** In canvas pixels. `scale` is pixels to the figure's unit, and `breath` stretches it upward from its feet. */
export interface Stance {
  x: number;
  ground: number;
  scale: number;
  breath: number;
  alpha: number;
  depth: number;
}

/** A breath is pressed afresh only when it has moved by this much of a pixel, which is too little to see. */
const STEP = 1 / 3;

/** A baked figure on the canvas. */
export class FigureImage {
  readonly #stamp: Stamp;
  #pressed: { source: ImageBitmap; height: number; image: Phaser.GameObjects.Image } | undefined;

  constructor(scene: Phaser.Scene, shelf: TextureShelf) {
    this.#stamp = new Stamp(scene, shelf);
  }

  show({ images, cuts, box }: Shelved<'figure'>, variant: number, stance: Stance): void {
    const [source, cut] = [images[variant], cuts[variant]];
    if (!source || !cut) return;
    const { x, ground, scale, breath, alpha, depth } = stance;
    const fit = (box.height * scale) / cut.height;
    const height = Math.round((source.height * fit * breath) / STEP) * STEP;
    if (this.#pressed?.source !== source || this.#pressed.height !== height)
      this.#pressed = { source, height, image: this.#stamp.press(source, Math.round(source.width * fit), height) };
    const { image } = this.#pressed;
    const [left, bottom] = [x + box.x * scale + cut.x * fit, ground + box.y * scale + (cut.y + source.height) * fit];
    image.setPosition(Math.round(left), Math.round(bottom)).setAlpha(alpha);
    if (image.depth !== depth) image.setDepth(depth);
  }

  destroy(): void {
    this.#stamp.destroy();
  }
}
