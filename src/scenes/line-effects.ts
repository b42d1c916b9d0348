import type Phaser from 'phaser';
import { BEHIND_CAST, BLAZE_DUSK, blaze, EFFECT_SPRITES, type EffectSprite, effectScale } from '../art/blaze.ts';
import { effectNamed } from '../art/effects/all.ts';
import { BURST_AT } from '../art/effects/built-in.ts';
import type { Spark } from '../art/effects/shapes.ts';
import { handAt, wandTip } from '../art/figures/figure.ts';
import { clearHeight, project, type View, type Viewport, wideView } from '../art/frame.ts';
import { placements } from '../art/motion.ts';
import type { Orders } from '../art/worker/jobs.ts';
import type { Picture } from '../engine/direction/picture.ts';
import type { Actor } from './actor.ts';
import { Assets } from './assets.ts';
import type { EmblemShow } from './emblem-show.ts';
import { RingSet } from './ring-set.ts';
import { SpriteSet } from './sprite-set.ts';
import { DEPTH, type StageContext } from './stage-context.ts';
import type { Cached } from './texture-cache.ts';

/** Effects overlap, but start at least this far apart: that keeps under three flashes a second. */
const APART = 400;
const INK = 0x090516;
const SOLID: EffectSprite[] = ['particle', 'ash', 'wand'];

interface Playing {
  effect: string;
  share: number;
}

export function effectsOrder({ power }: Picture, viewport: Viewport): Orders['effects'] {
  return { power, scale: wideView(viewport).scale };
}

/** Where an effect happens on the canvas, and which way the wand points. */
function originOf(effect: string, hero: Actor | undefined, viewport: Viewport): View & { aim: number } {
  const middle = { x: viewport.width / 2, y: 0.48 * clearHeight(viewport), scale: wideView(viewport).scale, aim: 0 };
  const { origin } = effectNamed(effect);
  if (!hero || !origin) return middle;
  const { view, figure, framed } = hero;
  if (origin === 'wand') {
    const hand = handAt(framed.spec);
    const tip = wandTip(framed.spec) ?? hand;
    const along = (axis: 'x' | 'y'): number => hand[axis] + 0.42 * (tip[axis] - hand[axis]);
    return {
      ...project(view, { x: along('x'), y: along('y') }),
      scale: view.scale,
      aim: Math.atan2(tip.y - hand.y, tip.x - hand.x),
    };
  }
  const tip = figure.points.wandTip ?? (effect === 'power' ? figure.points.hand : null);
  const at = tip ? project(view, tip) : middle;
  // In a close-up the wand is below the picture, and its light comes up from the edge.
  return { ...middle, x: at.x, y: Math.min(at.y, clearHeight(viewport)), scale: effectScale(view, viewport) };
}

/** The effects of the lines being read, and the blaze that stays while the power's line does. */
export class LineEffects {
  readonly #scene: Phaser.Scene;
  readonly #assets: Assets;
  readonly #overlays: Record<'dusk' | 'darkness', Phaser.GameObjects.Graphics>;
  readonly #playing = new Set<Playing>();
  readonly #blaze = { strength: 0 };
  #isBlazing = false;
  #sets = new Map<EffectSprite, SpriteSet | RingSet>();
  #baked: Cached<'effects'> | undefined;
  #sinceStart = APART;
  readonly #redraw: () => void;
  readonly #context: StageContext;
  #emblem: EmblemShow | undefined;
  /** What the emblem is to show once its code has come. */
  #awaited: Parameters<EmblemShow['show']> | undefined;

  constructor(scene: Phaser.Scene, context: StageContext) {
    const { cache, redraw } = context;
    this.#context = context;
    this.#scene = scene;
    this.#redraw = redraw;
    this.#assets = new Assets(cache);
    this.#overlays = {
      dusk: scene.add.graphics().setDepth(DEPTH.dusk),
      darkness: scene.add.graphics().setDepth(DEPTH.darkness),
    };
  }

  /** Takes up a picture. Unless it was reached by reading on, whatever was playing stops. */
  show(picture: Picture, viewport: Viewport, isForward: boolean): void {
    const { blazing = false } = picture;
    const { tweens, cameras } = this.#scene;
    this.#assets.want('effects', effectsOrder(picture, viewport), (baked) => this.#use(baked));
    void this.#showEmblem(picture, viewport, isForward);
    if (!isForward) {
      tweens.killTweensOf([...this.#playing, this.#blaze]);
      this.#playing.clear();
      cameras.main.shakeEffect.reset();
      cameras.main.flashEffect.reset();
      this.#blaze.strength = Number(blazing);
    } else if (blazing !== this.#isBlazing) {
      tweens.killTweensOf(this.#blaze);
      tweens.add({
        targets: this.#blaze,
        strength: Number(blazing),
        // It rises as the burst dies down, so that the two are not paid for in the same frames.
        delay: blazing ? BURST_AT + 350 : 0,
        duration: blazing ? 1400 : 900,
        ease: 'Sine.easeOut',
      });
    }
    this.#isBlazing = blazing;
  }

  play(effect: string): void {
    const { tweens, cameras } = this.#scene;
    const playing = { effect, share: 0 };
    const delay = Math.max(0, APART - this.#sinceStart);
    const duration = effectNamed(effect).milliseconds;
    let hasBurst = false;
    this.#sinceStart = -delay;
    this.#playing.add(playing);
    if (effect === 'power' || effect === 'sparks') this.#emblem?.play(effect === 'sparks');
    tweens.add({
      targets: playing,
      share: 1,
      delay,
      duration,
      onStart: () => effect === 'shake' && cameras.main.shake(duration, 0.007, true),
      onUpdate: () => {
        if (effect !== 'power' || hasBurst || playing.share * duration < BURST_AT) return;
        hasBurst = true;
        const [red, green, blue] = this.#baked?.flash ?? [];
        cameras.main.flashEffect.alpha = 0.35;
        cameras.main.flash(380, red, green, blue, true).shake(450, 0.006, true);
      },
      onComplete: () => this.#playing.delete(playing),
    });
  }

  update(seconds: number, delta: number, hero: Actor | undefined, viewport: Viewport): void {
    this.#sinceStart += delta;
    const sparks: Spark[] = [];
    const add = (some: Spark[], origin: View): void => {
      for (const spark of some) sparks.push({ ...spark, ...project(origin, spark), size: spark.size * origin.scale });
    };
    const { strength } = this.#blaze;
    const side = hero?.framed.spec.facing === 'left' ? -1 : 1;
    const outshone = this.#emblem?.update(delta, originOf('power', hero, viewport), side, viewport) ?? 0;
    const overlays = { dusk: Math.max(outshone, BLAZE_DUSK * strength), darkness: 0 };
    for (const { effect, share } of [...this.#playing].filter((it) => it.share > 0)) {
      const origin = originOf(effect, hero, viewport);
      const frame = effectNamed(effect).frame(share, origin.aim);
      add(frame.sparks, origin);
      overlays.dusk = Math.max(overlays.dusk, frame.dusk ?? 0);
      overlays.darkness = Math.max(overlays.darkness, frame.darkness ?? 0);
    }
    if (strength > 0) {
      const origin = originOf('power', hero, viewport);
      const lit = blaze(this.#baked?.rise ?? 0).flatMap((motion, index) =>
        placements(motion, index, seconds).map((it) => ({ ...it, sprite: motion.sprite, alpha: it.alpha * strength })),
      );
      add(lit, { ...origin, scale: origin.scale * (this.#isBlazing ? strength : 1) });
    }
    for (const [sprite, set] of this.#sets)
      set.place(
        sparks.filter((it) => it.sprite === sprite),
        { x: 0, y: 0, scale: 1 },
      );
    for (const name of ['dusk', 'darkness'] as const) {
      this.#overlays[name]
        .clear()
        .setVisible(overlays[name] > 0)
        .fillStyle(INK, overlays[name]);
      this.#overlays[name].fillRect(-viewport.width, -viewport.height, 3 * viewport.width, 3 * viewport.height);
    }
  }

  destroy(): void {
    for (const set of this.#sets.values()) set.destroy();
    this.#assets.destroy();
    this.#emblem?.destroy();
    this.#awaited = undefined;
  }

  async #showEmblem(...shown: Parameters<EmblemShow['show']>): Promise<void> {
    this.#awaited = shown;
    if (!this.#emblem && shown[0].power !== undefined) {
      const { EmblemShow } = await import('./emblem-show.ts');
      if (this.#awaited !== shown) return;
      this.#emblem = new EmblemShow(this.#scene, this.#context);
    }
    this.#emblem?.show(...shown);
  }

  #use(baked: Cached<'effects'>): void {
    for (const set of this.#sets.values()) set.destroy();
    this.#baked = baked;
    this.#sets = new Map(
      EFFECT_SPRITES.map((sprite, index): [EffectSprite, SpriteSet | RingSet] => {
        const depth = BEHIND_CAST.includes(sprite) ? DEPTH.rays : DEPTH.effect;
        const image = baked.images[index];
        if (sprite === 'ring' && image) return [sprite, new RingSet(this.#scene, image, depth)];
        return [sprite, new SpriteSet(this.#scene, baked.keys[index] ?? '', depth, !SOLID.includes(sprite))];
      }),
    );
    this.#redraw();
  }
}
