import type Phaser from 'phaser';
import { RING_HOLLOW } from '../art/blaze.ts';
import type { Placement } from '../art/motion.ts';
import { addSurface } from './surface.ts';

/** Rings of light. They grow larger than the canvas and are mostly hollow, so only the rim of each is drawn. */
export class RingSet {
  readonly #view: Phaser.GameObjects.Container;
  #rings: readonly Placement[] = [];

  constructor(scene: Phaser.Scene, image: ImageBitmap, depth: number) {
    const surface = addSurface(scene, (ctx, { x, y, scale }) => {
      ctx.setTransform(scale, 0, 0, scale, x, y);
      for (const ring of this.#rings) drawRim(ctx, image, ring);
    });
    this.#view = scene.add.container(0, 0, [surface]).setDepth(depth);
  }

  place(rings: readonly Placement[]): void {
    this.#rings = rings;
    this.#view.setVisible(rings.length > 0);
  }

  destroy(): void {
    this.#view.destroy();
  }
}

function drawRim(ctx: CanvasRenderingContext2D, image: ImageBitmap, { x, y, size, alpha }: Placement): void {
  const rim = new Path2D();
  for (const radius of [size / 2, (RING_HOLLOW * size) / 2]) rim.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.save();
  ctx.clip(rim, 'evenodd');
  Object.assign(ctx, { globalAlpha: alpha, globalCompositeOperation: 'lighter', imageSmoothingEnabled: false });
  ctx.drawImage(image, x - size / 2, y - size / 2, size, size);
  ctx.restore();
}
