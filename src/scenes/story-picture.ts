import type Phaser from 'phaser';
import { effectNamed } from '../art/effects/all.ts';
import { isSameViewport } from '../art/frame.ts';
import { type Framing, framingOf } from '../art/framing.ts';
import { isSameState, type Picture } from '../engine/direction/picture.ts';
import { effectsOf } from '../engine/direction/types.ts';
import type { TaskQueue } from '../platform/task-queue.ts';
import type { Anchors, CuedPicture } from '../systems/stage-feed.ts';
import { actingOf } from './actor.ts';
import { anchorsOf } from './anchors.ts';
import { Assets } from './assets.ts';
import { Backdrop } from './backdrop.ts';
import { Cast } from './cast.ts';
import { DISSOLVE, Dissolve } from './dissolve.ts';
import { Exhibit } from './exhibit.ts';
import { FrozenFrame } from './frozen-frame.ts';
import { LineEffects } from './line-effects.ts';
import { listNeeds, type OnStage } from './needs.ts';
import { layOutPicture, planTransition } from './plan/transition.ts';
import type { CameraPlan, FramedPicture, TransitionPlan } from './plan/types.ts';
import { coverCanvas, settingOrder } from './setting-view.ts';
import { ShotCamera } from './shot-camera.ts';
import type { StageContext, Tick } from './stage-context.ts';
import type { Cached } from './texture-cache.ts';

/** A setting with its cast, filling the canvas. It waits for a picture's textures, and then plays the plan for it. */
export class StoryPicture {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #assets: Record<'setting' | 'picture' | 'nextPicture', Assets>;
  readonly #camera: ShotCamera;
  readonly #cast: Cast;
  readonly #exhibit: Exhibit;
  readonly #effects: LineEffects;
  readonly #dissolve: Dissolve;
  readonly #frozenFrame: FrozenFrame;
  /** The latest picture to have all that it needs. */
  #wanted: CuedPicture | undefined;
  #shown: FramedPicture | undefined;
  /** The wide planes, and the picture that they were baked for. */
  #setting: { picture: Picture; backdrop: Backdrop } | undefined;
  /** The id of the setting that the canvas shows. */
  #drawn: string | undefined;
  /** The steps of the current plan that wait for their time. */
  #timers: Phaser.Tweens.Tween[] = [];

  constructor(scene: Phaser.Scene, context: StageContext, tasks: TaskQueue) {
    const { cache } = context;
    this.#scene = scene;
    this.#context = context;
    this.#assets = { setting: new Assets(cache), picture: new Assets(cache), nextPicture: new Assets(cache) };
    this.#dissolve = new Dissolve(scene, cache);
    this.#frozenFrame = new FrozenFrame(scene);
    this.#camera = new ShotCamera(scene, context, this.#dissolve);
    this.#cast = new Cast(scene, context, tasks);
    this.#exhibit = new Exhibit(scene, context);
    this.#effects = new LineEffects(scene, context);
  }

  /** It leaves no part of the canvas unpainted. */
  get isWhole(): boolean {
    return this.#frozenFrame.isFrozen || (!this.#camera.isMoving && !this.#isStale);
  }

  /** The planes were painted for another size. */
  get #isStale(): boolean {
    return !(this.#setting && this.#shown && isSameViewport(this.#setting.backdrop.baked.size, this.#shown.viewport));
  }

  /** The current picture stays, framed for the canvas as it now is, until this one has all that it needs. */
  show(picture: CuedPicture): void {
    const size = this.#context.bakeSize.peek();
    if (this.#shown && !isSameViewport(this.#shown.viewport, size)) this.finish();
    this.#assets.picture.whenReady(
      (need) => listNeeds(need, picture, size, this.#onStage()),
      () => {
        this.#wanted = picture;
        this.#assets.setting.want('setting', settingOrder(picture, size), (it) => this.#swapBackdrop(picture, it));
        if (this.#setting?.picture.setting === picture.setting && picture !== this.#shown?.picture) this.#goTo(picture);
      },
    );
  }

  /** Ends every move, walk and effect at its final position. */
  finish(): void {
    if (this.#shown) this.#goTo(this.#shown.picture);
  }

  /** Has the figures of a coming picture baked, and says how it will be framed, if it is in this setting. */
  prepare(picture: CuedPicture | null): Framing | undefined {
    const size = this.#context.bakeSize.peek();
    const isHere = picture && this.#setting?.picture.setting === picture.setting;
    const framing = isHere && this.#setting ? framingOf(picture, this.#setting.backdrop.baked, size) : undefined;
    this.#assets.nextPicture.prefetch((need) => isHere && listNeeds(need, picture, size, this.#onStage()));
    this.#cast.prepare(framing?.figures ?? [], picture?.power);
    return framing;
  }

  /** Returns the id of the setting that this frame shows. */
  update(tick: Tick): string | undefined {
    if (!this.#setting || !this.#shown) return undefined;
    const { backdrop, picture } = this.#setting;
    const { viewport } = this.#shown;
    coverCanvas(this.#scene, viewport);
    this.#frozenFrame.update(tick.delta, tick.isStill || (this.#cast.isReady && this.#camera.isReady));
    const { isFrozen } = this.#frozenFrame;
    this.#camera.update(tick, backdrop, viewport, isFrozen);
    this.#cast.update(tick, isFrozen);
    this.#effects.update(tick.seconds, tick.delta * tick.speed, this.#cast.hero, viewport);
    if (isFrozen) this.#context.redraw();
    else this.#drawn = picture.setting;
    return this.#drawn;
  }

  destroy(): void {
    const parts = [this.#cast, this.#camera, this.#exhibit, this.#effects, this.#dissolve, this.#setting?.backdrop];
    for (const part of [...parts, ...Object.values(this.#assets)]) part?.destroy();
  }

  #onStage(): OnStage {
    return {
      setting: this.#setting && { picture: this.#setting.picture, facts: this.#setting.backdrop.baked },
      seen: this.#shown?.picture,
      isDrawn: (id) => this.#cast.isDrawn(id),
    };
  }

  /** Takes up newly baked planes: of another setting, or of this one in another state or at another size. */
  #swapBackdrop(picture: Picture, baked: Cached<'setting'>): void {
    const old = this.#setting;
    const wanted = this.#wanted;
    const isRepainted = old?.picture.setting === picture.setting && isSameViewport(old.backdrop.baked.size, baked.size);
    old?.backdrop.destroy();
    this.#setting = { picture, backdrop: new Backdrop(this.#scene, this.#context.cache, baked) };
    if (!wanted) return;
    // A line whose plan has begun goes on with it.
    if (!(isRepainted && wanted === this.#shown?.picture)) this.#goTo(wanted);
    // A detail dissolves when its own planes come.
    if (isRepainted && !isSameState(old.picture, picture) && this.#shown?.framing.focus !== 'detail')
      this.#dissolve.gently(DISSOLVE.scenery);
    this.#context.redraw();
  }

  #goTo(picture: CuedPicture): void {
    if (!this.#setting) return;
    const { feed, budgets, bakeSize } = this.#context;
    const before = this.#shown;
    const after = layOutPicture(picture, this.#setting.backdrop.baked, bakeSize.peek());
    const cue = feed.reducedMotion.peek() ? undefined : picture.cue;
    this.#shown = after;
    const ideal = planTransition(before, after, cue, !this.#isStale);
    const isTooSlow = ideal.camera.kind === 'move' && !budgets[ideal.camera.cost].mayMove();
    const plan = isTooSlow ? planTransition(before, after, cue, false) : ideal;
    if (plan.hasCut && this.#drawn && before && isSameViewport(before.viewport, after.viewport))
      this.#frozenFrame.freeze();
    this.#play(plan, after);
  }

  #play(plan: TransitionPlan, after: FramedPicture): void {
    const { picture, framing, viewport, spots } = after;
    const { cue } = plan;
    for (const timer of this.#timers.splice(0)) timer.stop();
    this.#dissolve.play(plan);
    this.#camera.play(plan.camera, framing);
    // Spots lie elsewhere at another size, so a detail is not painted until the wide planes say where.
    if (this.#isStale) this.#camera.dropDetail();
    else this.#camera.showDetail(after, plan.formerState);
    this.#cast.play(plan, picture.power);
    this.#exhibit.show(picture, viewport, cue !== undefined);
    this.#effects.show(picture, viewport, cue !== undefined);
    for (const effect of effectsOf(cue)) this.#playEffect(effect, picture);
    this.#publish(anchorsOf(framing, spots, viewport), plan.camera);
    this.#context.redraw();
  }

  /** Names are put under the cast only once the camera has brought them there. */
  #publish(resting: Anchors, camera: CameraPlan): void {
    const { anchors } = this.#context.feed;
    const isLate = camera.kind === 'move' && Object.keys(resting.feet).length > 0;
    anchors.value = isLate ? { ...resting, feet: {} } : resting;
    if (isLate)
      this.#after(camera.timing.duration + (camera.timing.delay ?? 0), () => this.#publish(resting, { kind: 'hold' }));
  }

  #playEffect(effect: string, { power }: Picture): void {
    const { hero } = this.#cast;
    const { wandLandsAt } = effectNamed(effect);
    this.#effects.play(effect);
    if (!wandLandsAt || !hero) return;
    // The hand is empty until the wand has come to it.
    const acting = actingOf(hero.framed, power);
    hero.figure.act({ ...acting, wand: false });
    this.#after(wandLandsAt, () => hero.figure.act(acting));
  }

  #after(duration: number, onComplete: () => void): void {
    this.#timers.push(this.#scene.tweens.addCounter({ duration, onComplete }));
  }
}
