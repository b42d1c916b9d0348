import type { Placing } from '../surface.ts';
import type { TextureCache } from '../texture-cache.ts';
import { grown } from './areas.ts';
import type { Kit } from './kit.ts';
import { Leaf, type Moment, SPARE, type Tolerance } from './leaf.ts';
import type { Press } from './press.ts';

/** Past these, the next pressing begins. */
const AT_REST: Tolerance = { least: 1, most: 1, margin: SPARE / 4 };
const ZOOMING: Tolerance = { least: 0.6, most: 1.3, margin: SPARE / 4 };
/** Within this, the old picture will do until the new one is finished. */
const MEANWHILE: Tolerance = { least: 0.4, most: 1.7, margin: 0 };

/** A figure that shrinks by more than this in a frame is pressed as it soon will be, smaller and with more in view. */
const RECEDING = 0.985;

function foreseen({ scale, view, ...at }: Placing): Placing {
  return { ...at, scale: 0.8 * scale, view: grown(view, 0.3 * view.height) };
}

/**
 * A figure's parts, pressed into one picture at the size shown. Without a GPU, turning twenty parts costs many times
 * a copy of the result; and only as one picture can a figure be shaded, or fade without showing its own joints.
 * A large one takes several frames to press, so one leaf is shown while the next is made.
 */
export class Sheet {
  readonly #press: Press;
  #shown: Leaf;
  #next: Leaf;
  #lastScale = 0;

  constructor(kit: Kit, cache: TextureCache, press: Press) {
    this.#press = press;
    [this.#shown, this.#next] = [new Leaf(kit, cache), new Leaf(kit, cache)];
  }

  /** It shows the parts that the kit now holds. */
  get isCurrent(): boolean {
    return this.#shown.isCurrent;
  }

  draw(target: CanvasRenderingContext2D, moment: Moment, placing: Placing, isZooming: boolean): void {
    if (this.#shown.isOf(moment) && this.#shown.serves(placing, isZooming ? ZOOMING : AT_REST)) {
      this.#next.forget();
      this.#shown.retouch(moment.patches);
    } else this.#pressOn(target, moment, placing, isZooming && placing.scale < RECEDING * this.#lastScale);
    this.#lastScale = placing.scale;
    this.#shown.copyTo(target, placing);
  }

  /** After a cut, what it showed is no use even for a moment. */
  forget(): void {
    for (const leaf of [this.#shown, this.#next]) leaf.forget();
  }

  release(): void {
    for (const leaf of [this.#shown, this.#next]) leaf.release();
  }

  #pressOn(target: CanvasRenderingContext2D, moment: Moment, placing: Placing, isReceding: boolean): void {
    const [press, leaf] = [this.#press, this.#next];
    const { isStill, isHidden, isBusy } = press.frame;
    const mayWait = !isStill && (isHidden || this.#shown.serves(placing, MEANWHILE));
    if (mayWait && isBusy) return;
    if (isStill || !leaf.isCurrent || !leaf.serves(placing, MEANWHILE))
      leaf.begin(moment, isReceding ? foreseen(placing) : placing);
    const { width = 0, height = 0 } = leaf.pixels ?? {};
    press.time(() => {
      const pixels = leaf.pressRows(mayWait ? press.rowsFor(width, height) : height);
      leaf.flush(target);
      return pixels;
    });
    if (!leaf.isDone) return;
    [this.#shown, this.#next] = [leaf, this.#shown];
    this.#next.forget();
  }
}
