import type Phaser from 'phaser';
import { type View, wideView } from '../art/frame.ts';
import type { Framing } from '../art/framing.ts';
import { isSameState, type Picture, type SettingState } from '../engine/direction/picture.ts';
import { Backdrop, type Lens } from './backdrop.ts';
import type { Move, Start } from './camera-moves.ts';
import { DISSOLVE, type Dissolve } from './dissolve.ts';
import type { MoveBudget } from './move-budget.ts';
import { settingOrder } from './setting-view.ts';
import type { StageContext } from './stage-context.ts';
import { Holder } from './texture-cache.ts';

const BEFORE_CHANGE = 600;

interface Detail {
  /** The setting and the view. */
  subject: string;
  painted?: { backdrop: Backdrop; state: SettingState };
  /** The wide planes have been seen in its place. */
  isLate?: boolean;
}

interface Moving {
  move: Move;
  /** It is told how the move ran. */
  budget: MoveBudget;
  startOf?: Start;
}

/** A little of the way back to the wide view, which never shows past the setting's edges. */
function towardWide(view: View, wide: Backdrop): View {
  const end = wideView(wide.baked.size);
  const along = (key: keyof View): number => view[key] + 0.06 * (end[key] - view[key]);
  return { x: along('x'), y: along('y'), scale: along('scale') };
}

/** Looks at the setting: it resamples the wide planes while it moves, and rests on a copy made for the shot. */
export class ShotCamera {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #dissolve: Dissolve;
  readonly #lens: Lens = { x: 0, y: 0, scale: 1, soft: 0 };
  readonly #closer: Holder<'setting'>;
  #detail: Detail | undefined;
  #budget: MoveBudget | undefined;
  #pause: Phaser.Tweens.Tween | undefined;
  #tween: Phaser.Tweens.Tween | undefined;

  constructor(scene: Phaser.Scene, context: StageContext, dissolve: Dissolve) {
    this.#scene = scene;
    this.#context = context;
    this.#dissolve = dissolve;
    this.#closer = new Holder(context.cache, 'setting');
  }

  get isMoving(): boolean {
    return this.#tween !== undefined;
  }

  /** It is not at rest on a detail that has yet to be painted. */
  get isReady(): boolean {
    return this.isMoving || !this.#detail || this.#detail.painted !== undefined;
  }

  goTo({ view, focus }: Pick<Framing, 'view' | 'focus'>, wide: Backdrop, moving?: Moving): void {
    const { move, budget, startOf } = moving ?? {};
    this.#budget = budget;
    const target: Lens = { ...view, soft: Number(focus === 'soft') };
    this.#tween?.stop();
    this.#tween = undefined;
    if (!move || startOf) Object.assign(this.#lens, target);
    if (!move) return;
    if (startOf) Object.assign(this.#lens, focus === 'wide' ? startOf(view) : towardWide(view, wide));
    const onComplete = (): void => this.goTo({ view, focus }, wide);
    this.#tween = this.#scene.tweens.add({ targets: this.#lens, ...target, ...move, onComplete });
  }

  /**
   * Has a detail shot painted at its own size. Until it comes, the wide planes stand in, enlarged. With `formerly`, it
   * is first seen with that scenery, so that what vanishes or returns does so before the reader's eyes.
   */
  focus(picture: Picture, framing: Framing, wide: Backdrop, formerly?: SettingState): void {
    const subject = JSON.stringify([picture.setting, wide.baked.size, framing.view]);
    this.#pause?.stop();
    if (this.#detail?.subject !== subject) this.destroy();
    if (framing.focus !== 'detail') return;
    const detail = this.#detail ?? { subject };
    const { scenery, writing } = formerly ?? picture;
    const state = { scenery, writing };
    this.#detail = detail;
    this.#closer.want(settingOrder({ ...picture, ...state }, wide.baked.size, framing.view), (baked) => {
      if (detail.painted && !isSameState(detail.painted.state, state)) this.#dissolve.gently(DISSOLVE.scenery);
      detail.painted?.backdrop.destroy();
      detail.painted = { state, backdrop: new Backdrop(this.#scene, this.#context.cache, baked) };
      this.#context.redraw();
    });
    const onComplete = (): void => this.focus(picture, framing, wide);
    this.#pause = formerly && this.#scene.tweens.addCounter({ duration: BEFORE_CHANGE, onComplete });
  }

  update(seconds: number, delta: number, wide: Backdrop, isStale: boolean, isHidden: boolean): void {
    const closer = this.#detail?.painted?.backdrop;
    const [shown, hidden] = closer && !this.isMoving ? [closer, wide] : [wide, closer];
    if (this.#detail?.isLate && shown === closer) this.#dissolve.gently(DISSOLVE.focus);
    if (this.#detail) this.#detail.isLate = shown === wide && !isHidden;
    if (this.#tween?.progress && !isHidden) this.#budget?.note(delta);
    hidden?.hide();
    shown.update(seconds, this.#lens, this.isMoving || isStale);
  }

  destroy(): void {
    this.#pause?.stop();
    this.#detail?.painted?.backdrop.destroy();
    this.#detail = undefined;
    this.#closer.release();
  }
}
