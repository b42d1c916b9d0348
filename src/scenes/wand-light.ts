import type Phaser from 'phaser';
import { placements } from '../art/motion.ts';
import type { Point } from '../systems/stage-feed.ts';
import { SpriteSet } from './sprite-set.ts';
import { DEPTH } from './stage-context.ts';
import type { Shelved } from './texture-shelf.ts';

/** The light at a wand's tip, and the particles that it sheds. */
export class WandLight {
  readonly #sets: SpriteSet[];
  readonly #rise: number;

  constructor(scene: Phaser.Scene, { keys, rise }: Shelved<'charm'>) {
    this.#sets = keys.map((key, index) => new SpriteSet(scene, key, DEPTH.wands, index < 2));
    this.#rise = rise;
  }

  /** `strength` is 1 for the hero's wand at rest. */
  update(tip: Point | null, strength: number, seconds: number): void {
    const [glow, sparkle, particles] = this.#sets;
    if (!tip) {
      for (const set of this.#sets) set.place([]);
      return;
    }
    const light = { sprite: null, ...tip, period: 2.6, flicker: 0.35 };
    const area = { x: tip.x - 8, y: tip.y - 8, width: 16, height: 16 };
    const shed = { sprite: null, area, life: 2.2, scatter: 26 * strength, wander: 7, tumble: 0.4, size: 34 };
    glow?.place(placements({ ...light, size: 130 * strength, alpha: 0.7 }, 0, seconds));
    sparkle?.place(placements({ ...light, size: 30 + 24 * strength, sway: 0.25 }, 1, seconds));
    particles?.place(
      placements({ ...shed, count: Math.round(7 * strength ** 2), velocity: [0, -this.#rise] }, 2, seconds),
    );
  }

  destroy(): void {
    for (const set of this.#sets) set.destroy();
  }
}
