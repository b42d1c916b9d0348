import type Phaser from 'phaser';
import { HEIGHT } from '../art/types.ts';
import type { LineEffect } from '../engine/vocabulary.ts';
import type { Point } from '../systems/stage-feed.ts';
import { CALM, EFFECT_SECONDS, effectFrame } from './effect-curves.ts';
import { SpriteSet } from './sprite-set.ts';
import { DEPTH, type StageContext } from './stage-context.ts';
import { Holder } from './texture-shelf.ts';

const DOOR_LIGHT = '#8f7bff';
const MIDDLE: Point = { x: 0, y: 480 };

export class LineEffects {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #magic: Holder<'charm'>;
  readonly #door: Holder<'charm'>;
  #sparks: SpriteSet | undefined;
  #glow: SpriteSet | undefined;
  #playing: { effect: LineEffect; share: number } | undefined;

  constructor(scene: Phaser.Scene, context: StageContext) {
    this.#scene = scene;
    this.#context = context;
    this.#magic = new Holder(context.shelf, 'charm');
    this.#door = new Holder(context.shelf, 'charm');
  }

  play(effect: LineEffect, power: string | undefined): void {
    if (this.#playing || this.#context.feed.reducedMotion.value) return;
    this.#playing = { effect, share: 0 };
    const scale = this.#context.bakeSize.value.height / HEIGHT;
    this.#magic.want({ power, scale }, ({ keys }) => {
      this.#sparks?.destroy();
      this.#sparks = new SpriteSet(this.#scene, keys[2] ?? '', DEPTH.effect, true);
    });
    this.#door.want({ color: DOOR_LIGHT, scale }, ({ keys }) => {
      this.#glow?.destroy();
      this.#glow = new SpriteSet(this.#scene, keys[0] ?? '', DEPTH.effect, true);
    });
  }

  update(delta: number, wandTip: Point | null): void {
    if (this.#playing) this.#playing.share += delta / 1000 / EFFECT_SECONDS[this.#playing.effect];
    if (this.#context.feed.reducedMotion.value || (this.#playing?.share ?? 0) >= 1) this.#playing = undefined;
    const { shift, darkness, glow, sparks } = this.#playing
      ? effectFrame(this.#playing.effect, this.#playing.share)
      : CALM;
    const { x, y } = wandTip ?? MIDDLE;
    const camera = this.#scene.cameras.main;
    // By whole pixels, so that the planes are still copied rather than resampled.
    camera.setAlpha(1 - darkness).setScroll(Math.round((shift * camera.height) / HEIGHT), 0);
    this.#sparks?.place(sparks.map((spark) => ({ ...spark, x: spark.x + x, y: spark.y + y })));
    this.#glow?.place(glow > 0 ? [{ ...MIDDLE, size: 600 + 500 * glow, angle: 0, alpha: glow }] : []);
  }

  destroy(): void {
    this.#sparks?.destroy();
    this.#glow?.destroy();
    this.#magic.release();
    this.#door.release();
  }
}
