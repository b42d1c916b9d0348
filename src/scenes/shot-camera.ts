import type Phaser from 'phaser';
import { coveringView, isSameViewport, type Viewport } from '../art/frame.ts';
import type { Framing } from '../art/framing.ts';
import { isSameState, type SettingState } from '../engine/direction/picture.ts';
import { Assets } from './assets.ts';
import { Backdrop, type CameraView } from './backdrop.ts';
import type { CameraBudget } from './camera-budget.ts';
import { DISSOLVE, type Dissolve } from './dissolve.ts';
import type { CameraPlan, FramedPicture } from './plan/types.ts';
import { settingOrder } from './setting-view.ts';
import type { StageContext, Tick } from './stage-context.ts';

const BEFORE_CHANGE = 600;

interface Detail {
  /** The setting and the view. */
  subject: string;
  painted?: { backdrop: Backdrop; state: SettingState };
  /** The wide planes have been seen in its place. */
  isLate?: boolean;
}

/** Looks at the setting: it resamples the wide planes while it moves, and rests on a copy made for the shot. */
export class ShotCamera {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #dissolve: Dissolve;
  readonly #view: CameraView = { x: 0, y: 0, scale: 1, soft: 0 };
  readonly #assets: Assets;
  #detail: Detail | undefined;
  #budget: CameraBudget | undefined;
  #pause: Phaser.Tweens.Tween | undefined;
  #tween: Phaser.Tweens.Tween | undefined;

  constructor(scene: Phaser.Scene, context: StageContext, dissolve: Dissolve) {
    this.#scene = scene;
    this.#context = context;
    this.#dissolve = dissolve;
    this.#assets = new Assets(context.cache);
  }

  get isMoving(): boolean {
    return this.#tween !== undefined;
  }

  /** It is not at rest on a detail that has yet to be painted. */
  get isReady(): boolean {
    return this.isMoving || !this.#detail || this.#detail.painted !== undefined;
  }

  play(plan: CameraPlan, framing: Framing): void {
    if (plan.kind === 'hold') return;
    const target: CameraView = { ...framing.view, soft: Number(framing.focus === 'soft') };
    this.#tween?.stop();
    this.#tween = undefined;
    if (plan.kind !== 'move') {
      Object.assign(this.#view, target);
      return;
    }
    if (plan.from) Object.assign(this.#view, target, plan.from);
    const onComplete = (): void => this.play({ kind: 'cut' }, framing);
    this.#budget = this.#context.budgets[plan.cost];
    this.#tween = this.#scene.tweens.add({ targets: this.#view, ...target, ...plan.timing, onComplete });
  }

  /**
   * Has a detail shot painted at its own size. Until it comes, the wide planes stand in, enlarged. With `formerly`, it
   * is first seen with that scenery, so that what vanishes or returns does so before the reader's eyes.
   */
  showDetail(shot: FramedPicture, formerly?: SettingState): void {
    const { picture, framing, viewport } = shot;
    const subject = JSON.stringify([picture.setting, viewport, framing.view]);
    this.#pause?.stop();
    if (this.#detail?.subject !== subject) this.dropDetail();
    if (framing.focus !== 'detail') return;
    const detail = this.#detail ?? { subject };
    const { scenery, writing } = formerly ?? picture;
    const state = { scenery, writing };
    this.#detail = detail;
    this.#assets.want('setting', settingOrder({ ...picture, ...state }, viewport, framing.view), (baked) => {
      if (detail.painted && !isSameState(detail.painted.state, state)) this.#dissolve.gently(DISSOLVE.scenery);
      detail.painted?.backdrop.destroy();
      detail.painted = { state, backdrop: new Backdrop(this.#scene, this.#context.cache, baked) };
      this.#context.redraw();
    });
    const onComplete = (): void => this.showDetail(shot);
    this.#pause = formerly && this.#scene.tweens.addCounter({ duration: BEFORE_CHANGE, onComplete });
  }

  update({ seconds, delta }: Tick, wide: Backdrop, viewport: Viewport, isHidden: boolean): void {
    const closer = this.#detail?.painted?.backdrop;
    const [shown, hidden] = closer && !this.isMoving ? [closer, wide] : [wide, closer];
    if (this.#detail?.isLate && shown === closer) this.#dissolve.gently(DISSOLVE.focus);
    if (this.#detail) this.#detail.isLate = shown === wide && !isHidden;
    if (this.#tween?.progress && !isHidden) this.#budget?.note(delta);
    hidden?.hide();
    // Until they have been painted for a new size, the old planes are enlarged to fill it.
    const isStale = !isSameViewport(wide.baked.size, viewport);
    const camera = isStale ? { ...this.#view, ...coveringView(this.#view, wide.baked.size, viewport) } : this.#view;
    shown.update(seconds, camera, this.isMoving || isStale);
  }

  destroy(): void {
    this.dropDetail();
  }

  dropDetail(): void {
    this.#pause?.stop();
    this.#detail?.painted?.backdrop.destroy();
    this.#detail = undefined;
    this.#assets.destroy();
  }
}
