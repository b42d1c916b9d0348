import type { Chores } from '../chores.ts';
import type { Placing } from '../surface.ts';
import type { TextureCache } from '../texture-cache.ts';
import { grown } from './areas.ts';
import type { Kit } from './kit.ts';
import { Leaf, type Moment, SPARE, type Tolerance } from './leaf.ts';

export interface Frame {
  /** Nothing moves, so there may be no next frame to wait for. */
  isStill: boolean;
  /** It will not be seen. */
  isHidden: boolean;
}

/** Past these, the next pressing begins. */
const AT_REST: Tolerance = { least: 1, most: 1, margin: SPARE / 4 };
const ZOOMING: Tolerance = { least: 0.6, most: 1.3, margin: SPARE / 4 };
/** Within this, the old picture will do until the new one is finished. */
const MEANWHILE: Tolerance = { least: 0.4, most: 1.7, margin: 0 };
/** The pixels pressed in one task: about four milliseconds without a GPU. */
const STEP = 160_000;
/** A figure that shrinks by more than this in a frame is pressed as it soon will be, smaller and with more in view. */
const RECEDING = 0.985;

function foreseen({ scale, view, ...at }: Placing): Placing {
  return { ...at, scale: 0.8 * scale, view: grown(view, 0.3 * view.height) };
}

/**
 * A figure's parts, pressed into one picture at the size shown. Without a GPU, turning twenty parts costs many times
 * a copy of the result; and only as one picture can a figure be shaded, or fade without showing its own joints.
 * A large one takes longer than a frame, so one leaf is shown while the next is pressed between frames.
 */
export class Sheet {
  readonly #chores: Chores;
  #shown: Leaf;
  #next: Leaf;
  #lastScale = 0;
  readonly #pressOn = (): boolean => this.#next.press(STEP);

  constructor(kit: Kit, cache: TextureCache, chores: Chores) {
    this.#chores = chores;
    [this.#shown, this.#next] = [new Leaf(kit, cache), new Leaf(kit, cache)];
  }

  /** It has a picture made of the parts that the kit now holds. */
  get isCurrent(): boolean {
    return this.#shown.isCurrent || (this.#next.isCurrent && this.#next.isDone);
  }

  draw(target: CanvasRenderingContext2D, moment: Moment, placing: Placing, isZooming: boolean, frame: Frame): void {
    const isReceding = isZooming && placing.scale < RECEDING * this.#lastScale;
    this.#lastScale = placing.scale;
    if (this.#next.isDone) this.#turnOver();
    if (this.#shown.isOf(moment) && this.#shown.serves(placing, isZooming ? ZOOMING : AT_REST)) {
      this.#next.forget();
      this.#shown.retouch(moment.patches);
    } else {
      const isUnderWay = !frame.isStill && this.#next.isCurrent && this.#next.serves(placing, MEANWHILE);
      if (!isUnderWay) this.#next.begin(moment, isReceding ? foreseen(placing) : placing);
      if (!frame.isStill && (frame.isHidden || this.#shown.serves(placing, MEANWHILE))) this.#chores.add(this.#pressOn);
      else {
        this.#next.press(Infinity);
        this.#turnOver();
      }
    }
    this.#shown.copyTo(target, placing);
  }

  /** After a cut, what it showed is no use even for a moment. */
  forget(): void {
    for (const leaf of [this.#shown, this.#next]) leaf.forget();
  }

  release(): void {
    for (const leaf of [this.#shown, this.#next]) leaf.release();
  }

  #turnOver(): void {
    [this.#shown, this.#next] = [this.#next, this.#shown];
    this.#next.forget();
  }
}
