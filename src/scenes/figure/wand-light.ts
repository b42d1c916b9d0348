import Phaser from 'phaser';
import { WAND_EMBLEM } from '../../art/blaze.ts';
import type { Landmark } from '../../art/figures/skeleton.ts';
import { type Placement, placements } from '../../art/motion.ts';
import type { Orders } from '../../art/worker/jobs.ts';
import { Assets } from '../assets.ts';
import type { StageContext } from '../stage-context.ts';
import type { Cached } from '../texture-cache.ts';

/** The light at a wand's tip, and the particles that it sheds. */
export class WandLight {
  readonly view: Phaser.GameObjects.Container;
  readonly #redraw: () => void;
  readonly #assets: Assets;
  readonly #feed: StageContext['feed'];
  #baked: Cached<'wandLight'> | undefined;
  /** The images of the glow, the sparkle, the particles and the emblem. */
  #pools: Phaser.GameObjects.Image[][] = [];

  constructor(scene: Phaser.Scene, { cache, redraw, feed }: Pick<StageContext, 'cache' | 'redraw' | 'feed'>) {
    this.#feed = feed;
    this.view = scene.add.container();
    this.#assets = new Assets(cache);
    this.#redraw = redraw;
  }

  want(order: Orders['wandLight']): void {
    this.#assets.want('wandLight', order, (baked) => {
      this.view.removeAll(true);
      this.#baked = baked;
      this.#pools = baked.keys.map(() => []);
      this.#redraw();
    });
  }

  /** `strength` is 1 for the hero's wand at rest, and `zoom` is 1 in a wide shot. */
  update(tip: Landmark | null, strength: number, zoom: number, seconds: number): void {
    this.view.setVisible(tip !== null);
    if (!tip || !this.#baked) return;
    // In a close shot it would outshine the face, so it grows less than the figure does.
    this.view.setPosition(tip.x, tip.y).setScale(Math.min(1, Math.sqrt(1.5 / zoom)));
    const light = { sprite: null, x: 0, y: 0, period: 2.6, flicker: 0.35 };
    const area = { x: -8, y: -8, width: 16, height: 16 };
    const shed = { sprite: null, area, life: 2.2, scatter: 26 * strength, wander: 7, tumble: 0.4, size: 34 };
    const count = Math.round(7 * strength ** 2);
    this.#place(0, placements({ ...light, size: 130 * strength, alpha: 0.7 }, 0, seconds));
    this.#place(1, placements({ ...light, size: 30 + 24 * strength, sway: 0.25 }, 1, seconds));
    this.#place(2, placements({ ...shed, count, velocity: [0, -this.#baked.rise] }, 2, seconds));
    const { blazing, isUncast } = this.#feed.picture.peek();
    this.#place(3, blazing || isUncast ? [] : placements({ ...WAND_EMBLEM, sprite: null }, 3, seconds));
  }

  destroy(): void {
    this.#assets.destroy();
  }

  #place(layer: number, places: readonly Placement[]): void {
    const [pool, key] = [this.#pools[layer], this.#baked?.keys[layer]];
    if (!pool || !key) return;
    while (pool.length < places.length) {
      const image = this.view.scene.add.image(0, 0, key);
      if (layer < 2) image.setBlendMode(Phaser.BlendModes.ADD);
      this.view.add(image);
      pool.push(image);
    }
    for (const [index, image] of pool.entries()) {
      const place = places[index];
      image.setVisible(place !== undefined);
      if (!place) continue;
      image.setPosition(place.x, place.y).setScale(place.size / image.width);
      image.setRotation(place.angle).setAlpha(place.alpha);
    }
  }
}
