import type Phaser from 'phaser';
import { bytesOf, type Size } from '../art/frame.ts';
import type { Ctx } from '../art/types.ts';
import type { Cut } from '../art/worker/cutout.ts';
import type { Baked, JobKind, Orders } from '../art/worker/jobs.ts';
import type { BakeJob, PaintWorker } from '../art/worker/paint-worker.ts';

/** What was baked, with the Phaser texture key of each of its images. */
export type Cached<Of extends JobKind> = Baked<Of> & { keys: string[] };

/** While a loan is out, its textures stay, unless it is `ahead`. */
export interface Loan<Of extends JobKind> {
  /** Set at once when it was already in the cache. */
  now: Cached<Of> | null;
  ready: Promise<Cached<Of> | null>;
  release(): void;
}

interface Item {
  job: BakeJob<JobKind>;
  ready: Promise<Cached<JobKind> | null>;
  cached: Cached<JobKind> | null;
  bytes: number;
  loans: number;
  /** How many of the loans are only for what may be shown next. */
  ahead: number;
  isPart: boolean;
}

export const LINEAR: Phaser.Textures.FilterMode = 0;
export const NEAREST: Phaser.Textures.FilterMode = 1;

/** With the canvas itself and the overlay's small pictures, this stays under 128 MB at 1920×1080. */
export const TEXTURE_BUDGET = 96_000_000;

/**
 * What is in use may pass the budget. Past this, what was baked ahead gives way. A larger canvas needs more for the
 * same pictures, so it is never less than so many canvases.
 */
const CEILING = { bytes: 110_000_000, canvases: 13 };

/** `now` goes before other work, and `soon` does not. `ahead` may never be wanted, and can be taken back. */
export type Haste = 'now' | 'soon' | 'ahead';

/** Baked textures and scratch canvases within one budget. Textures that nobody holds leave oldest first. */
export class TextureCache {
  readonly #textures: Phaser.Textures.TextureManager;
  readonly #canvas: Size;
  readonly #paintWorker: PaintWorker;
  readonly #onWiped: () => void;
  /** In order of last use. */
  readonly #items = new Map<string, Item>();
  #count = 0;
  #bytes = 0;

  /** `onWiped` is called when the browser has emptied a scratch canvas. */
  constructor({ textures, canvas }: Phaser.Game, paintWorker: PaintWorker, onWiped: () => void) {
    this.#onWiped = onWiped;
    this.#textures = textures;
    this.#canvas = canvas;
    this.#paintWorker = paintWorker;
  }

  borrow<Of extends JobKind>(kind: Of, order: Orders[Of], haste: Haste): Loan<Of> {
    const [urgent, ahead] = [haste === 'now', Number(haste === 'ahead')];
    const name = JSON.stringify([kind, order]);
    const item = this.#items.get(name) ?? this.#newItem(name, kind, this.#paintWorker.order(kind, order, urgent));
    if (urgent && !item.cached) item.job.hurry();
    this.#touch(name, item);
    item.loans++;
    item.ahead += ahead;
    let released = false;
    return {
      now: item.cached as Cached<Of> | null,
      ready: item.ready.then((cached) => (released ? null : (cached as Cached<Of> | null))),
      release: () => {
        if (released) return;
        released = true;
        item.loans--;
        item.ahead -= ahead;
        if (item.cached) this.#touch(name, item);
        // The next scene may be about to borrow the same, and the painting should not begin again.
        queueMicrotask(() => {
          this.#trim();
          if (item.loans > 0 || item.cached) return;
          item.job.withdraw();
          if (this.#items.get(name) === item) this.#items.delete(name);
        });
      },
    };
  }

  /** The bytes that could be had by letting go of all that nobody holds. */
  get room(): number {
    const unheld = [...this.#items.values()].reduce((sum, { loans, bytes }) => sum + (loans > 0 ? 0 : bytes), 0);
    return TEXTURE_BUDGET - this.#bytes + unheld;
  }

  peek<Of extends JobKind>(kind: Of, order: Orders[Of]): Cached<Of> | null {
    return (this.#items.get(JSON.stringify([kind, order]))?.cached ?? null) as Cached<Of> | null;
  }

  /** Lets go of all that nobody holds. */
  clear(): void {
    this.#trim(0);
  }

  #newItem(name: string, kind: JobKind, job: BakeJob<JobKind>): Item {
    const keep = (baked: Baked<JobKind> | null): Cached<JobKind> | null => {
      if (!baked || this.#items.get(name) !== item) {
        for (const image of baked?.images ?? []) image.close();
        if (this.#items.get(name) === item) this.#items.delete(name);
        return null;
      }
      item.bytes = baked.images.reduce((sum, image) => sum + bytesOf(image), 0);
      this.#bytes += item.bytes;
      item.cached = { ...baked, keys: baked.images.map((image, index) => this.add(image, baked.cuts[index])) };
      this.#trim();
      return item.cached;
    };
    const item: Item = {
      job,
      ready: job.baked.then(keep),
      cached: null,
      bytes: 0,
      loans: 0,
      ahead: 0,
      isPart: kind === 'part',
    };
    return item;
  }

  /** A canvas to draw on, for which room is made; `scrap` it when done. */
  scratch(size: Size, alpha: boolean): Ctx {
    const ctx = new OffscreenCanvas(size.width, size.height).getContext('2d', { alpha });
    if (!ctx) throw new Error('No 2D canvas in this page');
    ctx.canvas.addEventListener('contextrestored', this.#onWiped);
    this.#bytes += bytesOf(ctx.canvas);
    this.#trim();
    return ctx;
  }

  scrap({ canvas }: Ctx): void {
    this.#bytes -= bytesOf(canvas);
    canvas.removeEventListener('contextrestored', this.#onWiped);
    // Otherwise its memory is not freed until garbage collection.
    canvas.width = 0;
  }

  /** Makes a Phaser texture; `discard` it when done. */
  add(image: ImageBitmap | OffscreenCanvas, cut?: Cut): string {
    const key = `baked${this.#count++}`;
    // The Canvas renderer draws any image source; only Phaser's types insist on an element.
    const texture = this.#textures.addImage(key, image as unknown as HTMLImageElement);
    if (cut) texture?.get().setTrim(cut.width, cut.height, cut.x, cut.y, image.width, image.height);
    if (cut?.prefiltered) texture?.setFilter(NEAREST);
    return key;
  }

  discard(key: string): void {
    this.#textures.remove(key);
  }

  #touch(name: string, item: Item): void {
    this.#items.delete(name);
    this.#items.set(name, item);
  }

  #trim(budget = TEXTURE_BUDGET): void {
    const ceiling = Math.max(CEILING.bytes, CEILING.canvases * bytesOf(this.#canvas));
    this.#evict(budget, ({ loans }) => loans === 0);
    // Parts go first, since rough ones stand in for them. Nothing stands in for a setting.
    this.#evict(ceiling, ({ loans, ahead, isPart }) => loans === ahead && isPart);
    this.#evict(ceiling, ({ loans, ahead }) => loans === ahead);
  }

  #evict(limit: number, mayGo: (item: Item) => boolean): void {
    for (const [name, item] of this.#items) {
      if (this.#bytes <= limit) return;
      if (!item.cached || !mayGo(item)) continue;
      for (const key of item.cached.keys) this.discard(key);
      for (const image of item.cached.images) image.close();
      item.cached = null;
      this.#items.delete(name);
      this.#bytes -= item.bytes;
    }
  }
}
