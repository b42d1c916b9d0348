import Phaser from 'phaser';
import type { Placement } from '../art/motion.ts';
import { HEIGHT } from '../art/types.ts';

/** Pooled images of one texture, placed in picture units. */
export class SpriteSet {
  readonly #scene: Phaser.Scene;
  readonly #key: string;
  readonly #depth: number;
  readonly #additive: boolean;
  readonly #images: Phaser.GameObjects.Image[] = [];

  constructor(scene: Phaser.Scene, key: string, depth: number, additive = false) {
    this.#scene = scene;
    this.#key = key;
    this.#depth = depth;
    this.#additive = additive;
  }

  place(placements: readonly Placement[]): void {
    const { width, height } = this.#scene.game.canvas;
    const unit = height / HEIGHT;
    for (const [index, { x, y, size, angle, alpha }] of placements.entries()) {
      const image = this.#images[index] ?? this.#grow();
      image.setPosition(width / 2 + x * unit, y * unit).setScale((size * unit) / image.width);
      image.setRotation(angle).setAlpha(alpha);
    }
    for (let index = placements.length; index < this.#images.length; index++) this.#images[index]?.setAlpha(0);
  }

  destroy(): void {
    for (const image of this.#images.splice(0)) image.destroy();
  }

  #grow(): Phaser.GameObjects.Image {
    const image = this.#scene.add.image(0, 0, this.#key).setDepth(this.#depth);
    if (this.#additive) image.setBlendMode(Phaser.BlendModes.ADD);
    this.#images.push(image);
    return image;
  }
}
