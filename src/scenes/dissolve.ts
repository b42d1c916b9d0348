import type Phaser from 'phaser';
import type { TransitionPlan } from './plan/types.ts';
import { ScaledBitmap } from './scaled-bitmap.ts';
import { DEPTH } from './stage-context.ts';
import type { TextureCache } from './texture-cache.ts';

const INK = [9, 5, 22] as const;
export const DISSOLVE = { setting: 700, scenery: 1500, focus: 280 };
const DARK = { out: 380, in: 560 };

/** Lays a copy of the last frame over whatever is drawn next, and takes it away gently. */
export class Dissolve {
  readonly #scene: Phaser.Scene;
  readonly #cache: TextureCache;
  /** The current picture was reached by reading on. */
  #isAllowed = false;
  #copy: ScaledBitmap | undefined;

  constructor(scene: Phaser.Scene, cache: TextureCache) {
    this.#scene = scene;
    this.#cache = cache;
  }

  play({ cue, dissolve }: TransitionPlan): void {
    this.#isAllowed = cue !== undefined;
    if (!cue) this.#finish();
    else if (dissolve === 'throughDark') this.#throughDark();
    else if (dissolve === 'across') this.#across(DISSOLVE.setting);
  }

  /** For something that is painted after its line began. It gives way to a dissolve that is under way. */
  gently(duration: number): void {
    if (this.#isAllowed && !this.#copy && !this.#scene.cameras.main.fadeEffect.isRunning) this.#across(duration);
  }

  destroy(): void {
    this.#uncover();
  }

  #across(duration: number): void {
    const targets = this.#cover();
    this.#scene.tweens.add({ targets, alpha: 0, duration, ease: 'Sine.easeInOut', onComplete: () => this.#uncover() });
  }

  #throughDark(): void {
    const camera = this.#scene.cameras.main;
    this.#cover();
    camera.fadeOut(DARK.out, ...INK).once('camerafadeoutcomplete', () => {
      this.#uncover();
      camera.fadeIn(DARK.in, ...INK);
    });
  }

  #finish(): void {
    this.#scene.cameras.main.off('camerafadeoutcomplete').fadeEffect.reset();
    this.#uncover();
  }

  #cover(): Phaser.GameObjects.Image {
    const { canvas } = this.#scene.game;
    this.#finish();
    this.#copy = new ScaledBitmap(this.#scene, this.#cache, canvas);
    this.#copy.draw(canvas, 0, 0, canvas.width, canvas.height);
    return this.#copy.image.setDepth(DEPTH.dissolve);
  }

  #uncover(): void {
    if (!this.#copy) return;
    this.#scene.tweens.killTweensOf(this.#copy.image);
    this.#copy.destroy();
    this.#copy = undefined;
  }
}
