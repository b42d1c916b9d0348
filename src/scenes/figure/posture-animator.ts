import type Phaser from 'phaser';
import type { PostureStep } from '../../art/figures/gestures.ts';
import { blend, type Posture } from '../../art/figures/posture.ts';

/** Takes a figure from posture to posture. A plan waits for `begin`, so that its parts can be baked first. */
export class PostureAnimator {
  posture: Posture;
  plan: PostureStep[] = [];
  readonly #tweens: Phaser.Tweens.TweenManager;
  #steps: PostureStep[] = [];
  #tween: Phaser.Tweens.Tween | undefined;

  constructor(tweens: Phaser.Tweens.TweenManager, posture: Posture) {
    this.#tweens = tweens;
    this.posture = posture;
  }

  get isAtRest(): boolean {
    return this.plan.length + this.#steps.length === 0;
  }

  /** Every posture whose parts may yet be seen, the final one last. */
  get ahead(): Posture[] {
    const passed = this.plan[0]?.duration === 0 ? [] : [this.posture, ...this.#steps.map(({ to }) => to)];
    return [...passed, ...this.plan.map(({ to }) => to)];
  }

  /** `instantly` goes straight to the end. */
  begin(instantly: boolean): void {
    if (this.plan.length === 0 && !(instantly && this.#tween)) return;
    const steps = this.plan.length > 0 ? this.plan : this.#steps;
    this.stop();
    this.plan = [];
    this.#steps = instantly ? steps.map(({ to }) => ({ to, duration: 0 })) : steps;
    this.#next();
  }

  stop(): void {
    this.#tween?.stop();
    this.#tween = undefined;
    this.#steps = [];
  }

  #next(): void {
    const [step] = this.#steps;
    this.#tween = undefined;
    if (!step) return;
    const from = this.posture;
    const arrive = (): void => {
      this.posture = step.to;
      this.#steps = this.#steps.slice(1);
      this.#next();
    };
    if (step.duration === 0) {
      arrive();
      return;
    }
    const isHeld = JSON.stringify(from) === JSON.stringify(step.to);
    const progress = { share: 0 };
    this.#tween = this.#tweens.add({
      targets: progress,
      share: 1,
      duration: step.duration,
      ease: 'Sine.easeInOut',
      onUpdate: () => {
        if (!isHeld) this.posture = blend(from, step.to, progress.share);
      },
      onComplete: arrive,
    });
  }
}
