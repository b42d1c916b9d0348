import type Phaser from 'phaser';
import { wideView } from '../art/frame.ts';
import type { Framing } from '../art/framing.ts';
import type { Picture } from '../engine/direction/picture.ts';
import { Backdrop, type Lens } from './backdrop.ts';
import type { Move } from './camera-moves.ts';
import { settingOrder } from './setting-view.ts';
import type { StageContext } from './stage-context.ts';
import { Holder } from './texture-cache.ts';

/** Looks at the setting: it resamples the wide planes while it moves, and rests on a copy made for the shot. */
export class ShotCamera {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #lens: Lens = { x: 0, y: 0, scale: 1, soft: 0 };
  readonly #closer: Holder<'setting'>;
  #detail: { order: string; backdrop?: Backdrop } | undefined;
  #tween: Phaser.Tweens.Tween | undefined;

  constructor(scene: Phaser.Scene, context: StageContext) {
    this.#scene = scene;
    this.#context = context;
    this.#closer = new Holder(context.cache, 'setting');
  }

  get isMoving(): boolean {
    return this.#tween !== undefined;
  }

  /** `from` is the share of the way from the wide view at which to begin. Without it, a move begins where the camera is. */
  goTo({ view, focus }: Framing, wide: Backdrop, move?: Move, from?: number): void {
    const target: Lens = { ...view, soft: Number(focus === 'soft') };
    this.#tween?.stop();
    this.#tween = undefined;
    if (!move || from !== undefined) Object.assign(this.#lens, target);
    if (!move) return;
    const start = wideView(wide.baked.size);
    if (from !== undefined)
      for (const key of ['x', 'y', 'scale'] as const) this.#lens[key] = start[key] + (view[key] - start[key]) * from;
    const onComplete = (): void => this.goTo({ view, focus, figures: [] }, wide);
    this.#tween = this.#scene.tweens.add({ targets: this.#lens, ...target, ...move, onComplete });
  }

  /** Has a detail shot painted at its own size. Until it comes, the wide planes stand in, enlarged. */
  focus(picture: Picture, { view, focus }: Framing, wide: Backdrop): void {
    const order = settingOrder(picture, wide.baked.size, view);
    if (focus === 'detail' && this.#detail?.order === JSON.stringify(order)) return;
    this.destroy();
    if (focus !== 'detail') return;
    this.#detail = { order: JSON.stringify(order) };
    this.#closer.want(order, (baked) => {
      if (this.#detail) this.#detail.backdrop = new Backdrop(this.#scene, this.#context.cache, baked);
      this.#context.redraw();
    });
  }

  update(seconds: number, delta: number, wide: Backdrop): void {
    const detail = this.#detail?.backdrop;
    const [shown, hidden] = detail && !this.isMoving ? [detail, wide] : [wide, detail];
    if (this.#tween?.progress) this.#context.budget.note(delta);
    hidden?.hide();
    shown.update(seconds, this.#lens, this.isMoving);
  }

  destroy(): void {
    this.#detail?.backdrop?.destroy();
    this.#detail = undefined;
    this.#closer.release();
  }
}
