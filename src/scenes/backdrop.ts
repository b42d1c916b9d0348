import type Phaser from 'phaser';
import { placements } from '../art/motion.ts';
import type { Motion } from '../art/types.ts';
import { SpriteSet } from './sprite-set.ts';
import { DEPTH } from './stage-context.ts';
import type { Shelved } from './texture-shelf.ts';

/** A baked setting on the canvas: two still planes and the sprites that move between and over them. */
export class Backdrop {
  readonly #scene: Phaser.Scene;
  readonly #planes: Phaser.GameObjects.Image[];
  readonly #motions: [Motion<null>, SpriteSet][];

  constructor(scene: Phaser.Scene, { keys, motions }: Shelved<'setting'>) {
    const [back = '', front = '', ...sprites] = keys;
    this.#scene = scene;
    this.#planes = [
      scene.add.image(0, 0, back).setDepth(DEPTH.back),
      scene.add.image(0, 0, front).setDepth(DEPTH.front),
    ];
    this.#motions = motions.map((motion, index) => [
      motion,
      new SpriteSet(scene, sprites[index] ?? '', motion.front ? DEPTH.frontMotion : DEPTH.motion, motion.additive),
    ]);
  }

  update(seconds: number): void {
    const { width, height } = this.#scene.game.canvas;
    // Until a resized picture has been baked again, the old one covers the canvas.
    for (const plane of this.#planes) {
      plane.setPosition(width / 2, height / 2).setScale(Math.max(width / plane.width, height / plane.height));
    }
    for (const [index, [motion, sprites]] of this.#motions.entries()) sprites.place(placements(motion, index, seconds));
  }

  destroy(): void {
    for (const plane of this.#planes) plane.destroy();
    for (const [, sprites] of this.#motions) sprites.destroy();
  }
}
