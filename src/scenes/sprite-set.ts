import Phaser from 'phaser';
import type { View } from '../art/frame.ts';
import type { Placement } from '../art/motion.ts';

/** Pooled images of one texture, placed in the units of a view. */
export class SpriteSet {
  readonly #container: Phaser.GameObjects.Container;
  readonly #key: string;
  readonly #images: Phaser.GameObjects.Image[] = [];

  constructor(scene: Phaser.Scene, key: string, depth: number, additive = false) {
    this.#container = scene.add.container().setDepth(depth);
    this.#container.setBlendMode(additive ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL);
    this.#key = key;
  }

  place(placements: readonly Placement[], view: View, strength = 1): void {
    this.#container.setPosition(view.x, view.y).setScale(view.scale).setAlpha(strength);
    for (const [index, { x, y, size, angle, alpha }] of placements.entries()) {
      const image = this.#images[index] ?? this.#grow();
      image
        .setPosition(x, y)
        .setScale(size / image.width)
        .setRotation(angle)
        .setAlpha(alpha);
    }
    for (let index = placements.length; index < this.#images.length; index++) this.#images[index]?.setAlpha(0);
  }

  hide(): void {
    this.#container.setAlpha(0);
  }

  destroy(): void {
    this.#container.destroy();
  }

  #grow(): Phaser.GameObjects.Image {
    const image = this.#container.scene.add.image(0, 0, this.#key).setBlendMode(this.#container.blendMode);
    this.#container.add(image);
    this.#images.push(image);
    return image;
  }
}
