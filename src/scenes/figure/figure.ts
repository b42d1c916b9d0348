import type Phaser from 'phaser';
import { patchesFor } from '../../art/figures/assembly.ts';
import { FIGURE_BOX, GESTURE_BOX } from '../../art/figures/bounds.ts';
import { beatsOf } from '../../art/figures/gestures.ts';
import { blend, type Posture } from '../../art/figures/posture.ts';
import { type Landmarks, landmarksOf } from '../../art/figures/skeleton.ts';
import { cycleLength, striding } from '../../art/figures/walk.ts';
import type { View } from '../../art/frame.ts';
import { hashText, noise } from '../../art/random.ts';
import { HEIGHT } from '../../art/types.ts';
import type { Gesture } from '../../engine/vocabulary.ts';
import type { Chores } from '../chores.ts';
import type { StageContext } from '../stage-context.ts';
import { addSurface, type Placing } from '../surface.ts';
import { type Acting, easeBetween, type Heading, restFor } from './acting.ts';
import { isEmpty, overlap } from './areas.ts';
import { breathAt, isBlinkingAt, speechAt } from './idle.ts';
import { Kit } from './kit.ts';
import { type Framing, framingAt, framingFor, ordersFor, STAND_IN } from './orders.ts';
import { Performer } from './performer.ts';
import { type Frame, Sheet } from './sheet.ts';
import { WandLight } from './wand-light.ts';

export type { Acting } from './acting.ts';

/** Units that a breath lifts the shoulders, and the steps in which a whole figure is pressed for it. */
const BREATH = { lift: 1, steps: 2.5 };
/** Walk cycles a second. Within these the feet keep to the ground. */
const PACE = { slowest: 0.7, fastest: 2.6 };
/** During a zoom, parts are baked again only once their size is out by this much. */
const REBAKE = 1.6;

/** One of the cast on the canvas: a jointed puppet that breathes, blinks, talks, walks and gestures. */
export class Figure {
  /** Its feet are at (0, 0), and it is measured in figure units. Whoever directs it places and scales this. */
  readonly view: Phaser.GameObjects.Container;
  talking = false;
  readonly #tweens: Phaser.Tweens.TweenManager;
  readonly #redraw: () => void;
  readonly #kit: Kit;
  readonly #spareKit: Kit;
  readonly #sheet: Sheet;
  readonly #wand: WandLight;
  readonly #offset: number;
  /** What Phaser tweens, besides the joints. */
  readonly #levels = { shade: 0, presence: 1, stride: 0 };
  #role: { acting: Acting; rest: Posture; performer: Performer } | undefined;
  #heading: Heading = null;
  #framing: Framing | undefined;
  #needsParts = false;
  #isOut = false;
  #clock = { seconds: 0, still: true, hidden: false, x: 0, y: 0, phase: 0 };
  #breathed: { from: Posture; lift: number; posture: Posture } | undefined;
  #scale = 0;

  constructor(scene: Phaser.Scene, context: Pick<StageContext, 'cache' | 'redraw'>, chores: Chores, id: string) {
    this.#tweens = scene.tweens;
    this.#redraw = context.redraw;
    this.#kit = new Kit(context.cache);
    this.#spareKit = new Kit(context.cache);
    this.#sheet = new Sheet(this.#kit, context.cache, chores);
    this.#wand = new WandLight(scene, context);
    this.#offset = noise(hashText(id)) * 600;
    const surface = addSurface(scene, (ctx, placing) => this.#draw(ctx, placing));
    this.view = scene.add.container(0, 0, [surface, this.#wand.view]);
  }

  /** It has parts to be drawn from, though perhaps not the ones for this shot. */
  get isDrawn(): boolean {
    return this.#kit.edition > 0;
  }

  /** It has been pressed from the parts for this shot, or else is not in the picture. */
  get isReady(): boolean {
    return this.#isOut || (this.#kit.isComplete && this.#sheet.isCurrent);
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
    this.#head(false);
  }

  act(acting: Acting, instantly = false): void {
    const isFirst = !this.#role;
    if (!instantly && JSON.stringify(acting) === JSON.stringify(this.#role?.acting)) return;
    const rest = this.#role?.rest ?? restFor(acting, this.#heading);
    this.#role = { acting, rest, performer: this.#role?.performer ?? new Performer(this.#tweens, rest) };
    this.#setLevels(instantly || isFirst);
    this.#head(instantly);
  }

  gesture(gesture: Gesture): void {
    if (!this.#role) return;
    if (gesture === 'unmask') this.act({ ...this.#role.acting, unmasked: true });
    const { performer, rest } = this.#role;
    const beats = beatsOf(gesture, rest);
    // Any change of pose comes first, and must not give away a face that is still masked.
    const head = beats[0]?.to.head ?? rest.head;
    const easing = performer.plan
      .slice(0, 1)
      .map(({ duration }) => ({ to: { ...rest, head }, duration: duration * 0.7 }));
    if (!this.#kit.edition) performer.posture = { ...performer.posture, head };
    performer.plan = [...easing, ...beats];
    this.#needsParts = true;
  }

  /** Bakes ahead for a shot that puts its feet here, and keeps the parts until it is asked for another. */
  prepare(view: View, acting: Acting): void {
    const framing = framingAt(view, this.view.scene.game.canvas.height);
    void this.#spareKit.want(ordersFor([restFor(acting, null)], acting.light, framing), false);
  }

  /** It is in no coming shot. */
  standDown(): void {
    this.#spareKit.release();
  }

  /** The camera has cut, and finds it somewhere else. */
  cutTo({ x, y, scale }: View): void {
    if (x === this.view.x && y === this.view.y && scale === this.view.scaleX) return;
    this.view.setPosition(x, y).setScale(scale);
    this.#sheet.forget();
    // A change of size by a cut is no zoom.
    this.#scale = scale;
    this.#isOut = false;
    this.#framing = undefined;
  }

  /** In a still frame it shows where every movement ends, and does not breathe, blink or talk. */
  update(seconds: number, { isStill: still, isHidden: hidden }: Frame): void {
    if (!this.#role) return;
    const { acting, performer } = this.#role;
    const { x, y, scaleX } = this.view;
    const last = this.#clock;
    const own = seconds + this.#offset;
    const elapsed = Math.min(0.1, Math.max(0, own - last.seconds));
    const covered = Math.hypot(x - last.x, y - last.y) / scaleX / cycleLength(acting.look);
    const pace = Math.min(PACE.fastest * elapsed, Math.max(PACE.slowest * elapsed, covered));
    this.#clock = { seconds: own, still, hidden, x, y, phase: this.#heading ? last.phase + pace : last.phase };
    if (still) this.#setLevels(true);
    this.#fetchParts();
    const strength = (acting.charm?.hero ? 1 : 0.5) * (acting.pose === 'cast' ? 1.5 : 1);
    const isAlight = acting.charm && performer.posture.armed && this.#kit.edition > 0;
    const zoom = (this.#scale * HEIGHT) / this.view.scene.game.canvas.height;
    this.#wand.update(isAlight ? this.points.wandTip : null, strength, zoom, own);
    this.#wand.view.setAlpha(this.#levels.presence);
  }

  destroy(): void {
    this.#role?.performer.stop();
    this.#role = undefined;
    this.#tweens.killTweensOf(this.#levels);
    this.view.destroy();
    for (const holding of [this.#kit, this.#spareKit, this.#sheet, this.#wand]) holding.release();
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
  #head(instantly: boolean): void {
    if (!this.#role) return;
    const { acting, performer } = this.#role;
    const rest = restFor(acting, this.#heading);
    const isNew = JSON.stringify(rest) !== JSON.stringify(this.#role.rest);
    if (isNew || (instantly && !performer.isAtRest))
      performer.plan = [{ to: rest, duration: instantly ? 0 : easeBetween(performer.posture, rest) }];
    if (isNew) this.#role.rest = rest;
    this.#needsParts = true;
    this.#redraw();
  }

  /** Asks for the parts of all that is planned, and begins it once they have come. */
  #fetchParts(): void {
    if (!this.#role || !this.#framing) return;
    const { acting, performer } = this.#role;
    if (this.#needsParts) {
      this.#needsParts = false;
      if (!this.isDrawn) this.#kit.takeIfBaked(ordersFor([performer.posture], acting.light, STAND_IN));
      const arrival = this.#kit.want(ordersFor(performer.ahead, acting.light, this.#framing), !this.#isOut);
      if (!this.#kit.isComplete)
        void arrival.then(() => {
          // The new parts may not cover the old posture, which must be left before anything else is asked for.
          this.#fetchParts();
          this.#redraw();
        });
      const { hero, power, color } = acting.charm ?? {};
      const scale = 2 ** Math.ceil(Math.log2(Math.min(4, this.#scale)));
      if (acting.charm && acting.wand) this.#wand.want(hero ? { power, scale } : { color, scale });
    }
    if (this.#kit.isComplete) performer.begin(this.#clock.still);
  }

  /** Someone in the wings keeps only a small set of parts, to be ready to walk on. */
  #frame({ scale, view }: Placing, isZooming: boolean): void {
    const old = this.#framing;
    const framing = this.#isOut ? STAND_IN : framingFor(scale, view.y, view.height);
    const { grain, top, bottom, isOfHand } = framing;
    if (old && isZooming && grain < old.grain * REBAKE && grain > old.grain / REBAKE ** 2) return;
    if (old?.grain === grain && old.top === top && old.bottom === bottom && old.isOfHand === isOfHand) return;
    this.#framing = framing;
    this.#needsParts = true;
    this.#fetchParts();
  }

  #posture(): Posture | undefined {
    const posture = this.#role?.performer.posture;
    const { stride } = this.#levels;
    return posture && stride > 0 ? blend(posture, striding(posture, this.#clock.phase), stride) : posture;
  }

  /** The same object for as long as the breath is at one step, by which the sheet knows that it need not be pressed. */
  #breathing(from: Posture, breath: number): Posture {
    const lift = (Math.round(breath * BREATH.steps) / BREATH.steps) * BREATH.lift;
    if (this.#breathed?.from !== from || this.#breathed.lift !== lift)
      this.#breathed = { from, lift, posture: { ...from, breath: lift } };
    return this.#breathed.posture;
  }

  #draw(ctx: CanvasRenderingContext2D, placing: Placing): void {
    const { scale, view } = placing;
    const isZooming = scale !== this.#scale && !this.#clock.still;
    this.#scale = scale;
    this.#isOut = isEmpty(overlap(this.#role?.performer.isAtRest ? FIGURE_BOX : GESTURE_BOX, view));
    this.#frame(placing, isZooming);
    const posture = this.#posture();
    if (this.#isOut) this.#sheet.release();
    if (this.#isOut || !posture || !this.#kit.edition) return;
    const { seconds, still, hidden } = this.#clock;
    const breath = still ? 0 : breathAt(seconds);
    // With its feet out of the picture, the whole sheet can rise and fall, which costs nothing.
    const isAfloat = view.y + view.height < -20;
    const moment = {
      posture: isAfloat ? posture : this.#breathing(posture, breath),
      patches: still ? [] : patchesFor(posture, isBlinkingAt(seconds), this.talking ? speechAt(seconds) : 0),
      shade: this.#levels.shade,
    };
    const lift = isAfloat ? breath * BREATH.lift : 0;
    const lifted = { scale, x: placing.x, y: placing.y - lift * scale, view: { ...view, y: view.y + lift } };
    ctx.globalAlpha *= this.#levels.presence;
    this.#sheet.draw(ctx, moment, lifted, isZooming, { isStill: still, isHidden: hidden });
  }
}
