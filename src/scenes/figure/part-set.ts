import type { BodyPart } from '../../art/figures/parts.ts';
import type { Orders } from '../../art/worker/jobs.ts';
import { Assets } from '../assets.ts';
import type { Cached, TextureCache } from '../texture-cache.ts';
import { nameOf } from './orders.ts';

/** A figure's baked parts, by name. */
export class PartSet {
  /** Counts the sets that it has held. */
  version = 0;
  /** It holds the set that was last asked for. */
  isComplete = false;
  readonly #cache: TextureCache;
  readonly #assets: Assets;
  readonly #onArrival: () => void;
  #parts = new Map<string, Cached<'part'> | null>();
  #wanted = '';

  /** `onArrival` is called for a set that had to be waited for. */
  constructor(cache: TextureCache, onArrival: () => void) {
    this.#cache = cache;
    this.#assets = new Assets(cache);
    this.#onArrival = onArrival;
  }

  get(part: BodyPart): Cached<'part'> | null | undefined {
    return this.#parts.get(nameOf(part));
  }

  want(orders: Orders['part'][], urgent = true): void {
    const wanted = JSON.stringify([orders, urgent]);
    if (wanted === this.#wanted) return;
    [this.#wanted, this.isComplete] = [wanted, false];
    let isLate = false;
    this.#assets.whenReady(
      (need) => new Map(orders.map((order) => [nameOf(order.part), need('part', order)])),
      (parts) => {
        [this.#parts, this.isComplete] = [parts, true];
        this.version++;
        if (isLate) this.#onArrival();
      },
      urgent ? 'now' : 'soon',
    );
    isLate = true;
  }

  /** Takes up this set only if all of it is baked already. */
  takeIfBaked(orders: Orders['part'][]): void {
    if (orders.every((order) => this.#cache.peek('part', order))) this.want(orders);
  }

  destroy(): void {
    this.#assets.destroy();
    this.#parts.clear();
  }
}
