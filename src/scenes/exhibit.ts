import type Phaser from 'phaser';
import type { Viewport } from '../art/frame.ts';
import { exhibitArea } from '../art/framing.ts';
import type { Orders } from '../art/worker/jobs.ts';
import type { Picture } from '../engine/direction/picture.ts';
import { Assets } from './assets.ts';
import { DEPTH, type StageContext } from './stage-context.ts';

export function exhibitOrder(
  { shot, icon, power, thingWriting: writing }: Picture,
  viewport: Viewport,
): Orders['exhibit'] | undefined {
  return shot.thing ? { id: shot.thing, pixels: exhibitArea(viewport).size, icon, power, writing } : undefined;
}

/** A piece of evidence or an item, held up large. */
export class Exhibit {
  readonly #scene: Phaser.Scene;
  readonly #context: StageContext;
  readonly #painting: Assets;
  #shown: { id: string; image?: Phaser.GameObjects.Image } | undefined;

  constructor(scene: Phaser.Scene, context: StageContext) {
    this.#scene = scene;
    this.#context = context;
    this.#painting = new Assets(context.cache);
  }

  show(picture: Picture, viewport: Viewport, rises: boolean): void {
    const order = exhibitOrder(picture, viewport);
    const isNew = order?.id !== this.#shown?.id;
    if (isNew) this.destroy();
    if (!order) return;
    const { x, y, size } = exhibitArea(viewport);
    this.#shown ??= { id: order.id };
    this.#painting.want('exhibit', order, ({ keys: [key = ''] }) => {
      this.#takeDown();
      const image = this.#scene.add.image(x, y, key).setDepth(DEPTH.exhibit);
      this.#shown = { id: order.id, image };
      if (isNew && rises) {
        image
          .setPosition(x, y + 0.12 * size)
          .setScale(0.82)
          .setAngle(-5)
          .setAlpha(0);
        this.#scene.tweens.add({
          targets: image,
          y,
          scale: 1,
          angle: 0,
          alpha: 1,
          duration: 520,
          ease: 'Back.easeOut',
        });
      }
      this.#context.redraw();
    });
    if (rises || !this.#shown.image) return;
    this.#scene.tweens.killTweensOf(this.#shown.image);
    this.#shown.image.setPosition(x, y).setScale(1).setAngle(0).setAlpha(1);
  }

  destroy(): void {
    this.#takeDown();
    this.#shown = undefined;
    this.#painting.destroy();
  }

  #takeDown(): void {
    const image = this.#shown?.image;
    if (image) this.#scene.tweens.killTweensOf(image);
    image?.destroy();
  }
}
