import type Phaser from 'phaser';
import type { Beat } from '../../art/figures/gestures.ts';
import { blend, type Posture } from '../../art/figures/posture.ts';

/** Takes a figure from posture to posture. A plan waits for `begin`, so that its parts can be baked first. */
export class Performer {
  posture: Posture;
  plan: Beat[] = [];
  readonly #tweens: Phaser.Tweens.TweenManager;
  #beats: Beat[] = [];
  #tween: Phaser.Tweens.Tween | undefined;

  constructor(tweens: Phaser.Tweens.TweenManager, posture: Posture) {
    this.#tweens = tweens;
    this.posture = posture;
  }

  get isAtRest(): boolean {
    return this.plan.length + this.#beats.length === 0;
  }

  /** Every posture whose parts may yet be seen, the final one last. */
  get ahead(): Posture[] {
    const passed = this.plan[0]?.duration === 0 ? [] : [this.posture, ...this.#beats.map(({ to }) => to)];
    return [...passed, ...this.plan.map(({ to }) => to)];
  }

  /** `instantly` goes straight to the end. */
  begin(instantly: boolean): void {
    if (this.plan.length === 0 && !(instantly && this.#tween)) return;
    const beats = this.plan.length > 0 ? this.plan : this.#beats;
    this.stop();
    this.plan = [];
    this.#beats = instantly ? beats.map(({ to }) => ({ to, duration: 0 })) : beats;
    this.#next();
  }

  stop(): void {
    this.#tween?.stop();
    this.#tween = undefined;
    this.#beats = [];
  }

  #next(): void {
    const [beat] = this.#beats;
    this.#tween = undefined;
    if (!beat) return;
    const from = this.posture;
    const arrive = (): void => {
      this.posture = beat.to;
      this.#beats = this.#beats.slice(1);
      this.#next();
    };
    if (beat.duration === 0) {
      arrive();
      return;
    }
    const isHeld = JSON.stringify(from) === JSON.stringify(beat.to);
    const progress = { share: 0 };
    this.#tween = this.#tweens.add({
      targets: progress,
      share: 1,
      duration: beat.duration,
      ease: 'Sine.easeInOut',
      onUpdate: () => {
        if (!isHeld) this.posture = blend(from, beat.to, progress.share);
      },
      onComplete: arrive,
    });
  }
}
