import type Phaser from 'phaser';
import { paintShow } from '../art/emblem/show.ts';
import type { ShowKit } from '../art/emblem/show-kit.ts';
import { type ShowLayout, showLayout, showSize } from '../art/emblem/show-layout.ts';
import { type Casting, castingAfter, momentOf, RESTING, type ShowMoment } from '../art/emblem/timing.ts';
import type { Viewport } from '../art/frame.ts';
import type { Ctx } from '../art/types.ts';
import { newCanvas } from '../art/worker/canvases.ts';
import type { Picture } from '../engine/direction/picture.ts';
import { Assets } from './assets.ts';
import { DEPTH, type StageContext } from './stage-context.ts';
import { addSurface } from './surface.ts';

/** The share of the setting's light that the emblem outshines. */
const DUSK = 0.62;
/** Seconds in which it catches up with a wand that the camera has moved. */
const FOLLOWING = 0.25;

/** The power's emblem, as it is cast. */
export class EmblemShow {
  readonly #context: StageContext;
  readonly #assets: Assets;
  readonly #view: Phaser.GameObjects.Container;
  readonly #scratch = newCanvas({ width: 1, height: 1 });
  #kit: (ShowKit & { power: string }) | undefined;
  #power: string | undefined;
  #casting: Casting | undefined;
  #frame: { layout: ShowLayout; moment: ShowMoment } | undefined;

  constructor(scene: Phaser.Scene, context: StageContext) {
    this.#context = context;
    this.#assets = new Assets(context.cache);
    const surface = addSurface(scene, (ctx, { x, y, scale }) => {
      if (!this.#kit || !this.#frame) return;
      ctx.setTransform(scale, 0, 0, scale, x, y);
      paintShow(ctx as unknown as Ctx, this.#kit, this.#frame.layout, this.#frame.moment, this.#scratch);
    });
    this.#view = scene.add.container(0, 0, [surface]).setDepth(DEPTH.effect + 0.5);
  }

  /** It stays out while the power's line does. Unless that was reached by reading on, it is out already. */
  show({ power, blazing = false }: Picture, viewport: Viewport, isForward: boolean): void {
    this.#power = power;
    if (!isForward) this.#casting = blazing ? RESTING : undefined;
    else if (blazing) this.#casting = { seconds: 0, hold: 'line' };
    else if (this.#casting) this.#casting = { ...this.#casting, hold: 'none' };
    if (power === undefined) return;
    this.#assets.want(
      'emblem',
      { power, pixels: showSize(viewport) },
      ({ images: [picture, particle, star], ...facts }) => {
        this.#kit = picture && particle && star && { ...facts, power, images: [picture, particle, star] };
        this.#context.redraw();
      },
    );
  }

  play(isBrief: boolean): void {
    if (this.#casting?.hold !== 'line') this.#casting = { seconds: 0, hold: 'lap', isBrief };
  }

  /** Returns how far it dims the setting. `side` is the way that the wand points. */
  update(delta: number, tip: { x: number; y: number }, side: number, viewport: Viewport): number {
    const isReady = this.#kit !== undefined && this.#kit.power === this.#power;
    const seconds = this.#context.feed.reducedMotion.peek() ? 0 : delta / 1000;
    if (this.#casting && isReady) this.#casting = castingAfter(this.#casting, seconds);
    const moment = isReady && this.#casting ? momentOf(this.#casting) : undefined;
    const kit = this.#kit;
    this.#view.setVisible(moment !== undefined);
    if (!moment || !kit) {
      this.#frame = undefined;
      return 0;
    }
    // It moves too fast for the ambient frame rate, until it comes to rest.
    if (seconds > 0 && (moment.seconds < RESTING.seconds || this.#casting?.hold !== 'line')) this.#context.redraw();
    const layout = showLayout(viewport, tip, side, kit.scale * (moment.isBrief ? 0.6 : 1));
    const was = this.#frame?.layout.middle;
    const lag = seconds > 0 ? Math.exp(-seconds / FOLLOWING) : 0;
    if (was) for (const axis of ['x', 'y'] as const) layout.middle[axis] += lag * (was[axis] - layout.middle[axis]);
    this.#frame = { layout, moment };
    return moment.isBrief ? 0 : DUSK * Math.min(1, 3 * moment.seconds) * (1 - moment.homeward);
  }

  destroy(): void {
    this.#view.destroy();
    this.#assets.destroy();
  }
}
