import type Phaser from 'phaser';
import { patchesFor } from '../../art/figures/assembly.ts';
import { FIGURE_BOX, GESTURE_BOX } from '../../art/figures/bounds.ts';
import { stepsOf } from '../../art/figures/gestures.ts';
import { blend, type Posture } from '../../art/figures/posture.ts';
import { type Landmarks, landmarksOf } from '../../art/figures/skeleton.ts';
import { cycleLength, striding } from '../../art/figures/walk.ts';
import type { View } from '../../art/frame.ts';
import { hashText, noise } from '../../art/random.ts';
import { HEIGHT } from '../../art/types.ts';
import type { Gesture } from '../../engine/vocabulary.ts';
import type { TaskQueue } from '../../platform/task-queue.ts';
import { Assets } from '../assets.ts';
import type { StageContext, Tick } from '../stage-context.ts';
import { addSurface, type Placing } from '../surface.ts';
import { type Acting, easeBetween, type Heading, restFor } from './acting.ts';
import { isEmpty, overlap } from './areas.ts';
import { DoubleBuffer } from './double-buffer.ts';
import { breathAt, isBlinkingAt, speechAt } from './idle.ts';
import { detailAt, detailFor, ordersFor, type PartDetail, ROUGH } from './orders.ts';
import { PartSet } from './part-set.ts';
import { PostureAnimator } from './posture-animator.ts';
import { WandLight } from './wand-light.ts';

export type { Acting } from './acting.ts';

/** Units that a breath lifts the shoulders, and the steps in which a whole figure is composed for it. */
const BREATH = { lift: 1, steps: 2.5 };
/** Walk cycles a second. Within these the feet keep to the ground. */
const PACE = { slowest: 0.7, fastest: 2.6 };
/** During a zoom, parts are baked again only once their size is out by this much. */
const REBAKE = 1.6;

/** One of the cast on the canvas: a jointed figure that breathes, blinks, talks, walks and gestures. */
export class Figure {
  /** Its feet are at (0, 0), and it is measured in figure units. Whoever directs it places and scales this. */
  readonly view: Phaser.GameObjects.Container;
  talking = false;
  readonly #tweens: Phaser.Tweens.TweenManager;
  readonly #redraw: () => void;
  readonly #parts: PartSet;
  readonly #nextParts: Assets;
  readonly #buffers: DoubleBuffer;
  readonly #wand: WandLight;
  readonly #offset: number;
  /** What Phaser tweens, besides the joints. */
  readonly #levels = { shade: 0, presence: 1, stride: 0 };
  #role: { acting: Acting; rest: Posture; animator: PostureAnimator } | undefined;
  #heading: Heading = null;
  #detail: PartDetail | undefined;
  #needsParts = false;
  #isOut = false;
  #lastFrame = { seconds: 0, isStill: true, isAtRest: true, isHidden: false, x: 0, y: 0, phase: 0 };
  #breathed: { from: Posture; lift: number; posture: Posture } | undefined;
  #scale = 0;

  constructor(
    scene: Phaser.Scene,
    context: Pick<StageContext, 'cache' | 'redraw' | 'feed'>,
    tasks: TaskQueue,
    id: string,
  ) {
    this.#tweens = scene.tweens;
    this.#redraw = context.redraw;
    this.#parts = new PartSet(context.cache, () => {
      // The new parts may not cover the old posture, which must be left before anything else is asked for.
      this.#fetchParts();
      this.#redraw();
    });
    this.#nextParts = new Assets(context.cache);
    this.#buffers = new DoubleBuffer(this.#parts, context.cache, tasks);
    this.#wand = new WandLight(scene, context);
    this.#offset = noise(hashText(id)) * 600;
    const surface = addSurface(scene, (ctx, placing) => this.#draw(ctx, placing));
    this.view = scene.add.container(0, 0, [surface, this.#wand.view]);
  }

  /** It has parts to be drawn from, though perhaps not the ones for this shot. */
  get isDrawn(): boolean {
    return this.#parts.version > 0;
  }

  /** It has been composed from the parts for this shot, or else is not in the picture. */
  get isReady(): boolean {
    return this.#isOut || (this.#parts.isComplete && this.#buffers.isCurrent);
  }

  get points(): Landmarks {
    const posture = this.#posture();
    return posture ? landmarksOf(posture) : { head: { x: 0, y: 0 }, hand: { x: 0, y: 0 }, wandTip: null };
  }

  get walking(): Heading {
    return this.#heading;
  }

  /** Set while `view` is being moved. The legs keep pace with the ground that it covers. */
  set walking(heading: Heading) {
    if (heading === this.#heading) return;
    this.#heading = heading;
    this.#setLevels(false);
    this.#planPosture(false);
  }

  act(acting: Acting, instantly = false): void {
    const isFirst = !this.#role;
    if (!instantly && JSON.stringify(acting) === JSON.stringify(this.#role?.acting)) return;
    const rest = this.#role?.rest ?? restFor(acting, this.#heading);
    this.#role = { acting, rest, animator: this.#role?.animator ?? new PostureAnimator(this.#tweens, rest) };
    this.#setLevels(instantly || isFirst);
    this.#planPosture(instantly);
  }

  gesture(gesture: Gesture): void {
    if (!this.#role) return;
    if (gesture === 'unmask') this.act({ ...this.#role.acting, unmasked: true });
    const { animator, rest } = this.#role;
    const steps = stepsOf(gesture, rest);
    // Any change of pose comes first, and must not give away a face that is still masked.
    const head = steps[0]?.to.head ?? rest.head;
    const easing = animator.plan
      .slice(0, 1)
      .map(({ duration }) => ({ to: { ...rest, head }, duration: duration * 0.7 }));
    if (!this.#parts.version) animator.posture = { ...animator.posture, head };
    animator.plan = [...easing, ...steps];
    this.#needsParts = true;
  }

  /** Bakes ahead for a shot that puts its feet here, and keeps the parts until it is asked for another. */
  prepare(view: View, acting: Acting): void {
    const detail = detailAt(view, this.view.scene.game.canvas.height);
    const orders = ordersFor([restFor(acting, null)], acting.light, detail);
    this.#nextParts.prefetch((need) => orders.map((order) => need('part', order)));
  }

  /** It is in no coming shot. */
  dropPrepared(): void {
    this.#nextParts.destroy();
  }

  /** After a camera cut it jumps to its new position. */
  cutTo({ x, y, scale }: View): void {
    if (x === this.view.x && y === this.view.y && scale === this.view.scaleX) return;
    this.view.setPosition(x, y).setScale(scale);
    this.#buffers.forget();
    // A change of size by a cut is no zoom.
    this.#scale = scale;
    this.#isOut = false;
    this.#detail = undefined;
  }

  /** In a still frame it shows where every movement ends, and does not breathe, blink or talk. */
  update({ seconds, isStill, isAtRest }: Tick, isHidden: boolean): void {
    if (!this.#role) return;
    const { acting, animator } = this.#role;
    const { x, y, scaleX } = this.view;
    const last = this.#lastFrame;
    const own = seconds + this.#offset;
    const elapsed = Math.min(0.1, Math.max(0, own - last.seconds));
    const covered = Math.hypot(x - last.x, y - last.y) / scaleX / cycleLength(acting.look);
    const pace = Math.min(PACE.fastest * elapsed, Math.max(PACE.slowest * elapsed, covered));
    this.#lastFrame = {
      seconds: own,
      isStill,
      isAtRest,
      isHidden,
      x,
      y,
      phase: this.#heading ? last.phase + pace : last.phase,
    };
    if (isStill) this.#setLevels(true);
    this.#fetchParts();
    const strength = (acting.wandLight?.hero ? 1 : 0.5) * (acting.pose === 'cast' ? 1.5 : 1);
    const isAlight = acting.wandLight && animator.posture.armed && this.#parts.version > 0;
    const zoom = (this.#scale * HEIGHT) / this.view.scene.game.canvas.height;
    this.#wand.update(isAlight ? this.points.wandTip : null, strength, zoom, own);
    this.#wand.view.setAlpha(this.#levels.presence);
  }

  destroy(): void {
    this.#role?.animator.stop();
    this.#role = undefined;
    this.#tweens.killTweensOf(this.#levels);
    this.view.destroy();
    for (const part of [this.#parts, this.#nextParts, this.#wand]) part.destroy();
    this.#buffers.release();
  }

  #setLevels(instantly: boolean): void {
    const { lit = true, presence = 1 } = this.#role?.acting ?? {};
    const [shade, stride] = [Number(!lit), Number(this.#heading !== null)];
    this.#tweens.killTweensOf(this.#levels);
    if (instantly) Object.assign(this.#levels, { shade, presence, stride });
    else {
      this.#tweens.add({ targets: this.#levels, shade, stride, duration: 200 });
      this.#tweens.add({ targets: this.#levels, presence, duration: 1100, ease: 'Sine.easeInOut' });
    }
  }

  /** Plans the way to the posture that is now wanted. A gesture goes on if that is the one it ends in. */
  #planPosture(instantly: boolean): void {
    if (!this.#role) return;
    const { acting, animator } = this.#role;
    const rest = restFor(acting, this.#heading);
    const isNew = JSON.stringify(rest) !== JSON.stringify(this.#role.rest);
    if (isNew || (instantly && !animator.isAtRest))
      animator.plan = [{ to: rest, duration: instantly ? 0 : easeBetween(animator.posture, rest) }];
    if (isNew) this.#role.rest = rest;
    this.#needsParts = true;
    this.#redraw();
  }

  /** Asks for the parts of all that is planned, and begins it once they have come. */
  #fetchParts(): void {
    if (!this.#role || !this.#detail) return;
    const { acting, animator } = this.#role;
    if (this.#needsParts) {
      this.#needsParts = false;
      if (!this.isDrawn) this.#parts.takeIfBaked(ordersFor([animator.posture], acting.light, ROUGH));
      this.#parts.want(ordersFor(animator.ahead, acting.light, this.#detail), !this.#isOut);
      const { hero, power, color } = acting.wandLight ?? {};
      const scale = 2 ** Math.ceil(Math.log2(Math.min(4, this.#scale)));
      if (acting.wandLight && acting.wand) this.#wand.want(hero ? { power, scale } : { color, scale });
    }
    if (this.#parts.isComplete) animator.begin(this.#lastFrame.isStill);
  }

  /** Someone out of the picture keeps only a small set of parts, to be ready to walk on. */
  #chooseDetail({ scale, view }: Placing, isZooming: boolean): void {
    const old = this.#detail;
    const detail = this.#isOut ? ROUGH : detailFor(scale, view.y, view.height);
    const { resolution, top, bottom, isOfHand } = detail;
    if (old && isZooming && resolution < old.resolution * REBAKE && resolution > old.resolution / REBAKE ** 2) return;
    if (old?.resolution === resolution && old.top === top && old.bottom === bottom && old.isOfHand === isOfHand) return;
    this.#detail = detail;
    this.#needsParts = true;
    this.#fetchParts();
  }

  #posture(): Posture | undefined {
    const posture = this.#role?.animator.posture;
    const { stride } = this.#levels;
    return posture && stride > 0 ? blend(posture, striding(posture, this.#lastFrame.phase), stride) : posture;
  }

  /** The same object for as long as the breath is at one step, by which the buffers know that it need not be composed. */
  #breathing(from: Posture, breath: number): Posture {
    const lift = (Math.round(breath * BREATH.steps) / BREATH.steps) * BREATH.lift;
    if (this.#breathed?.from !== from || this.#breathed.lift !== lift)
      this.#breathed = { from, lift, posture: { ...from, breath: lift } };
    return this.#breathed.posture;
  }

  #draw(ctx: CanvasRenderingContext2D, placing: Placing): void {
    const { scale, view } = placing;
    const isZooming = scale !== this.#scale && !this.#lastFrame.isStill;
    this.#scale = scale;
    this.#isOut = isEmpty(overlap(this.#role?.animator.isAtRest ? FIGURE_BOX : GESTURE_BOX, view));
    this.#chooseDetail(placing, isZooming);
    const posture = this.#posture();
    if (this.#isOut) this.#buffers.release();
    if (this.#isOut || !posture || !this.#parts.version) return;
    const { seconds, isStill, isAtRest, isHidden } = this.#lastFrame;
    const breath = isStill ? 0 : breathAt(seconds);
    // With its feet out of the picture, the whole buffer can rise and fall, which costs nothing.
    const areFeetHidden = view.y + view.height < -20;
    const figure = {
      posture: areFeetHidden ? posture : this.#breathing(posture, breath),
      patches: isAtRest ? [] : patchesFor(posture, isBlinkingAt(seconds), this.talking ? speechAt(seconds) : 0),
      shade: this.#levels.shade,
    };
    const lift = areFeetHidden ? breath * BREATH.lift : 0;
    const lifted = { scale, x: placing.x, y: placing.y - lift * scale, view: { ...view, y: view.y + lift } };
    ctx.globalAlpha *= this.#levels.presence;
    this.#buffers.draw(ctx, figure, lifted, { isZooming, isAtRest, isHidden });
  }
}
