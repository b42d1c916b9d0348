import type Phaser from 'phaser';
import type { Viewport } from '../art/frame.ts';
import { type Framing, framingOf, type SettingFacts } from '../art/framing.ts';
import { STILL_TIME } from '../art/motion.ts';
import { isSameState, type Picture } from '../engine/direction/picture.ts';
import type { Cue } from '../engine/direction/types.ts';
import type { Anchors, CuedPicture } from '../systems/stage-feed.ts';
import { anchorsOf } from './anchors.ts';
import { Backdrop } from './backdrop.ts';
import { actingOf } from './blocked-figure.ts';
import { isSameView, type Move, moveFor, startFor } from './camera-moves.ts';
import { Cast } from './cast.ts';
import type { Chores } from './chores.ts';
import { DISSOLVE, Dissolve } from './dissolve.ts';
import { WAND_LANDS_AT } from './effect-curves.ts';
import { Exhibit } from './exhibit.ts';
import { HeldFrame } from './held-frame.ts';
import { LineEffects } from './line-effects.ts';
import { type InHand, listNeeds } from './needs.ts';
import { coverCanvas, settingOrder } from './setting-view.ts';
import { ShotCamera } from './shot-camera.ts';
import type { StageContext } from './stage-context.ts';
import { type Cached, Holder } from './texture-cache.ts';
import { Wings } from './wings.ts';

interface Shown {
  picture: CuedPicture;
  framing: Framing;
  viewport: Viewport;
}

function isSameSize(a: Viewport, b: Viewport): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function isSameShot(a: Shown, b: Shown): boolean {
  const subjects = ({ picture: { shot } }: Shown): string => [...shot.people, shot.thing].join();
  return (
    a.framing.focus === b.framing.focus && isSameView(a.framing.view, b.framing.view) && subjects(a) === subjects(b)
  );
}

/** While the power gathers, a close-up of the hero draws back to take in the wand. */
function gatheringShot(picture: Picture, before: Shown | undefined, facts: SettingFacts): Framing | undefined {
  const hero = picture.cast.find(({ id, hero }) => hero && before?.picture.shot.people.join() === id);
  return (
    before && hero && framingOf({ ...picture, shot: { kind: 'detail', people: [hero.id] } }, facts, before.viewport)
  );
}

/** A setting with its cast, alive, filling the canvas. */
export class Tableau {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #setting: Holder<'setting'>;
  readonly #camera: ShotCamera;
  readonly #cast: Cast;
  readonly #exhibit: Exhibit;
  readonly #effects: LineEffects;
  readonly #dissolve: Dissolve;
  readonly #heldFrame: HeldFrame;
  readonly #wings: Wings;
  readonly #next: Wings;
  /** The setting that the canvas shows. */
  #drawn: string | undefined;
  #wanted: CuedPicture | undefined;
  #shown: Shown | undefined;
  #set: { picture: Picture; backdrop: Backdrop } | undefined;
  #naming: Phaser.Tweens.Tween | undefined;
  #handover: Phaser.Tweens.Tween | undefined;

  constructor(scene: Phaser.Scene, context: StageContext, chores: Chores) {
    this.#scene = scene;
    this.#context = context;
    this.#setting = new Holder(context.cache, 'setting');
    this.#wings = new Wings(context.cache);
    this.#next = new Wings(context.cache);
    this.#dissolve = new Dissolve(scene, context.cache);
    this.#heldFrame = new HeldFrame(scene);
    this.#camera = new ShotCamera(scene, context, this.#dissolve);
    this.#cast = new Cast(scene, context, chores);
    this.#exhibit = new Exhibit(scene, context);
    this.#effects = new LineEffects(scene, context);
  }

  /** It leaves no part of the canvas unpainted. */
  get isWhole(): boolean {
    return this.#heldFrame.isHeld || (!this.#camera.isMoving && !this.#isStale);
  }

  /** The planes were painted for another size. */
  get #isStale(): boolean {
    return !(this.#set && this.#shown && isSameSize(this.#set.backdrop.baked.size, this.#shown.viewport));
  }

  /** The picture in hand stays, framed for the canvas as it now is, until this one has all that it needs. */
  show(picture: CuedPicture): void {
    const size = this.#context.bakeSize.peek();
    if (this.#shown && !isSameSize(this.#shown.viewport, size)) this.settle();
    this.#wings.call(
      (need) => listNeeds(need, picture, size, this.#inHand()),
      () => {
        this.#wanted = picture;
        this.#setting.want(settingOrder(picture, size), (baked) => this.#dress(picture, baked));
        if (this.#set?.picture.setting === picture.setting && picture !== this.#shown?.picture) this.#stage(picture);
      },
    );
  }

  /** Ends every move, walk and effect where it was bound. */
  settle(): void {
    if (this.#shown) this.#stage(this.#shown.picture);
  }

  /** Has the figures of a coming picture baked, and says how it will be framed, if it is in this setting. */
  prepare(picture: CuedPicture | null): Framing | undefined {
    const size = this.#context.bakeSize.peek();
    const isHere = picture && this.#set?.picture.setting === picture.setting;
    const framing = isHere && this.#set ? framingOf(picture, this.#set.backdrop.baked, size) : undefined;
    this.#next.call((need) => isHere && listNeeds(need, picture, size, this.#inHand()), undefined, false);
    this.#cast.prepare(framing?.figures ?? [], picture?.power);
    return framing;
  }

  /** Returns the id of the setting that this frame shows. */
  update(time: number, delta: number): string | undefined {
    if (!this.#set || !this.#shown) return undefined;
    const { backdrop, picture } = this.#set;
    const { viewport } = this.#shown;
    const isStill = this.#context.feed.reducedMotion.peek();
    const seconds = isStill ? STILL_TIME : time / 1000;
    coverCanvas(this.#scene, viewport);
    this.#heldFrame.update(delta, isStill || (this.#cast.isReady && this.#camera.isReady));
    const { isHeld } = this.#heldFrame;
    this.#camera.update(seconds, delta, backdrop, this.#isStale, isHeld);
    this.#cast.update(seconds, delta, { isStill, isHidden: isHeld });
    this.#effects.update(seconds, delta, this.#cast.hero, viewport);
    if (!isHeld) this.#drawn = picture.setting;
    return this.#drawn;
  }

  destroy(): void {
    for (const part of [this.#cast, this.#camera, this.#exhibit, this.#effects, this.#dissolve, this.#set?.backdrop])
      part?.destroy();
    this.#setting.release();
    this.#wings.destroy();
    this.#next.destroy();
  }

  #inHand(): InHand {
    return {
      set: this.#set && { picture: this.#set.picture, facts: this.#set.backdrop.baked },
      seen: this.#shown?.picture,
      isDrawn: (id) => this.#cast.isDrawn(id),
    };
  }

  /** Takes up newly baked planes: of another setting, or of this one with other scenery or at another size. */
  #dress(picture: Picture, baked: Cached<'setting'>): void {
    const old = this.#set;
    const wanted = this.#wanted;
    const isRepainted = old?.picture.setting === picture.setting && isSameSize(old.backdrop.baked.size, baked.size);
    old?.backdrop.destroy();
    this.#set = { picture, backdrop: new Backdrop(this.#scene, this.#context.cache, baked) };
    if (!wanted) return;
    // A line that has been staged already goes on with what it began.
    if (!(isRepainted && wanted === this.#shown?.picture)) this.#stage(wanted);
    // A detail dissolves when its own planes come.
    if (isRepainted && !isSameState(old.picture, picture) && this.#shown?.framing.focus !== 'detail')
      this.#dissolve.gently(DISSOLVE.scenery);
    this.#context.redraw();
  }

  #stage(picture: CuedPicture): void {
    if (!this.#set) return;
    const { feed, budgets, redraw } = this.#context;
    const { backdrop } = this.#set;
    const { spots } = backdrop.baked;
    const viewport = this.#context.bakeSize.peek();
    const before = this.#shown;
    const framing = framingOf(picture, backdrop.baked, viewport);
    const cue = before && before.picture !== picture && !feed.reducedMotion.peek() ? picture.cue : undefined;
    const arrives = before?.picture.setting !== picture.setting || cue?.transition === 'fade';
    this.#shown = { picture, framing, viewport };

    const holds = Boolean(cue && before && !arrives && isSameShot(before, this.#shown));
    const isRedressed =
      cue && !arrives && framing.focus === 'detail' && before && !isSameState(before.picture, picture);
    const wanted = cue && !holds && !isRedressed && !this.#isStale ? moveFor(cue, arrives) : undefined;
    const start = wanted && cue && startFor(cue, arrives, framing, viewport);
    const isRefocusing = !start && (before?.framing.focus === 'soft') !== (framing.focus === 'soft');
    const budget = budgets[isRefocusing ? 'refocusing' : 'plain'];
    const move = wanted && budget.mayMove() ? wanted : undefined;
    const startOf = move && start;

    const cuts = !holds && !(move && !startOf);
    if (cuts && this.#drawn && before && isSameSize(before.viewport, viewport)) this.#heldFrame.hold();
    this.#dissolve.begin(cue, arrives);
    if (!holds) this.#camera.goTo(framing, backdrop, move && { move, budget, startOf });
    // Spots lie elsewhere at another size, so a detail is not painted until the wide planes say where.
    if (this.#isStale) this.#camera.destroy();
    else this.#camera.focus(picture, framing, backdrop, isRedressed ? before?.picture : undefined);
    this.#handover?.stop();
    const via = move?.delay ? gatheringShot(picture, before, backdrop.baked) : undefined;
    this.#cast.change({ via, framing, viewport, spots, cue, arrives, move, startOf, holds, power: picture.power });
    this.#exhibit.show(picture, viewport, cue !== undefined);
    this.#effects.show(picture, viewport, cue !== undefined);
    if (cue) this.#playEffect(cue, picture);
    this.#publish(anchorsOf(framing, spots, viewport), move);
    redraw();
  }

  /** Names are put under the cast only once the camera has brought them there. */
  #publish(resting: Anchors, move?: Move): void {
    const { anchors } = this.#context.feed;
    const onComplete = (): void => this.#publish(resting);
    const isLate = move && Object.keys(resting.feet).length > 0;
    this.#naming?.stop();
    this.#naming = isLate ? this.#scene.tweens.addCounter({ ...move, onComplete }) : undefined;
    anchors.value = isLate ? { ...resting, feet: {} } : resting;
  }

  #playEffect({ effect }: Cue, { power }: Picture): void {
    const { hero } = this.#cast;
    if (effect) this.#effects.play(effect);
    if (effect !== 'wandSinks' || !hero) return;
    // The hand is empty until the wand has come down to it.
    const acting = actingOf(hero.framed, power);
    hero.figure.act({ ...acting, wand: false });
    this.#handover = this.#scene.tweens.addCounter({
      duration: WAND_LANDS_AT,
      onComplete: () => hero.figure.act(acting),
    });
  }
}
