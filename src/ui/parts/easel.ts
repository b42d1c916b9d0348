import { type ElementPart, noChange } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import type { Orders } from '../../art/studio/jobs.ts';
import type { Commission, Studio } from '../../art/studio/studio.ts';

type Flat = 'still' | 'portrait';
const KEPT = 48;

/** Puts the studio's small pictures on the overlay's own canvases, and keeps the latest few. */
export class Easel {
  readonly #studio: Studio;
  /** In order of last use. */
  readonly #kept = new Map<string, ImageBitmap>();

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** Returns a function that gives up waiting for it. */
  paint(canvas: HTMLCanvasElement, kind: Flat, order: Orders[Flat]): () => void {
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
    let commission: Commission<Flat> | undefined;
    // A long list is painted only as far as it is looked at, and what scrolls away gives up its turn.
    const watcher = new IntersectionObserver((entries) => {
      commission?.withdraw();
      const mine = entries.at(-1)?.isIntersecting ? this.#studio.order(kind, order, kind === 'portrait') : undefined;
      commission = mine;
      void mine?.baked.then((baked) => {
        if (commission !== mine || !baked?.images[0]) return;
        watcher.disconnect();
        show(baked.images[0]);
      });
    });
    watcher.observe(canvas);
    return () => {
      watcher.disconnect();
      commission?.withdraw();
      commission = undefined;
    };
  }

  #keep(name: string, image: ImageBitmap): void {
    this.#kept.delete(name);
    this.#kept.set(name, image);
    for (const [oldName, old] of [...this.#kept].slice(0, -KEPT)) {
      old.close();
      this.#kept.delete(oldName);
    }
  }
}

class Painted extends AsyncDirective {
  #shown = '';
  #giveUp: (() => void) | undefined;

  render(_easel: Easel, _kind: Flat, _order: Orders[Flat]): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [easel, kind, order]: Parameters<Painted['render']>): unknown {
    const wanted = JSON.stringify(order);
    if (wanted !== this.#shown) {
      this.#giveUp?.();
      this.#shown = wanted;
      this.#giveUp = easel.paint(element as HTMLCanvasElement, kind, order);
    }
    return noChange;
  }

  override disconnected(): void {
    this.#giveUp?.();
  }
}

/** For a canvas element: `<canvas ${painted(easel, 'portrait', order)}>`. */
export const painted = directive(Painted);
