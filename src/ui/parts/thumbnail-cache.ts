import { type ElementPart, noChange } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { bytesOf } from '../../art/frame.ts';
import type { Orders } from '../../art/worker/jobs.ts';
import type { BakeJob, PaintWorker } from '../../art/worker/paint-worker.ts';

type Kinds = 'still' | 'portrait' | 'thing' | 'plate';
type Small = Orders[Kinds];

const KEPT_BYTES = 4_000_000;

/** Puts the paint worker's small pictures on the overlay's own canvases, and keeps the latest few. */
export class ThumbnailCache {
  readonly #paintWorker: PaintWorker;
  /** In order of last use. */
  readonly #kept = new Map<string, ImageBitmap>();

  constructor(paintWorker: PaintWorker) {
    this.#paintWorker = paintWorker;
  }

  /** Returns a function that gives up waiting for it. */
  paint(canvas: HTMLCanvasElement, order: Small): () => void {
    const name = JSON.stringify(order);
    const show = (image: ImageBitmap): void => {
      Object.assign(canvas, { width: image.width, height: image.height }).getContext('2d')?.drawImage(image, 0, 0);
      this.#keep(name, image);
    };
    const kept = this.#kept.get(name);
    if (kept) {
      show(kept);
      return () => undefined;
    }
    let job: BakeJob<Kinds> | undefined;
    // A long list is painted only as far as it is looked at, and what scrolls away gives up its turn.
    const watcher = new IntersectionObserver((entries) => {
      job?.withdraw();
      const mine = entries.at(-1)?.isIntersecting ? this.#order(order) : undefined;
      job = mine;
      void mine?.baked.then((baked) => {
        if (job !== mine || !baked?.images[0]) return;
        watcher.disconnect();
        show(baked.images[0]);
      });
    });
    watcher.observe(canvas);
    return () => {
      watcher.disconnect();
      job?.withdraw();
      job = undefined;
    };
  }

  /** A portrait or a thing is wanted with its line, and is quickly painted. */
  #order(order: Small): BakeJob<Kinds> {
    if ('id' in order) return this.#paintWorker.order('thing', order);
    if ('look' in order) return this.#paintWorker.order('portrait', order);
    return 'picture' in order
      ? this.#paintWorker.order('still', order, false)
      : this.#paintWorker.order('plate', order);
  }

  #keep(name: string, image: ImageBitmap): void {
    this.#kept.delete(name);
    this.#kept.set(name, image);
    let bytes = 0;
    for (const [oldName, old] of [...this.#kept].reverse()) {
      bytes += bytesOf(old);
      if (bytes <= KEPT_BYTES) continue;
      old.close();
      this.#kept.delete(oldName);
    }
  }
}

class Painted extends AsyncDirective {
  #shown = '';
  #giveUp: (() => void) | undefined;

  render(_thumbnails: ThumbnailCache, _order: Small): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [thumbnails, order]: Parameters<Painted['render']>): unknown {
    const wanted = JSON.stringify(order);
    if (wanted === this.#shown) return noChange;
    this.#shown = wanted;
    const paint = (): void => {
      this.#giveUp?.();
      this.#giveUp = thumbnails.paint(element as HTMLCanvasElement, order);
    };
    // A browser may wipe every canvas, as after sleep or a GPU reset.
    (element as HTMLCanvasElement).oncontextrestored = paint;
    paint();
    return noChange;
  }

  override disconnected(): void {
    this.#giveUp?.();
  }
}

/** For a canvas element: `<canvas ${painted(thumbnails, order)}>`. */
export const painted = directive(Painted);
