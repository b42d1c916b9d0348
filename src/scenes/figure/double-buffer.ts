import type { TaskQueue } from '../../platform/task-queue.ts';
import type { Placing } from '../surface.ts';
import type { TextureCache } from '../texture-cache.ts';
import { grown } from './areas.ts';
import { FigureBuffer, type FigureFrame, SPARE, type Tolerance } from './figure-buffer.ts';
import type { PartSet } from './part-set.ts';

export interface DrawOptions {
  isZooming: boolean;
  /** There may be no next frame to wait for. */
  isAtRest: boolean;
  /** It will not be seen. */
  isHidden: boolean;
}

/** Past these, the next composite begins. */
const AT_REST: Tolerance = { least: 1, most: 1, margin: SPARE / 4 };
const ZOOMING: Tolerance = { least: 0.6, most: 1.3, margin: SPARE / 4 };
/** Within this, the old picture will do until the new one is finished. */
const MEANWHILE: Tolerance = { least: 0.4, most: 1.7, margin: 0 };
/** The pixels composed in one task: about two milliseconds without a GPU. A key may have to wait for it. */
const STEP = 80_000;
/** A figure of more pixels than this that is wanted within the frame is composed smaller at first, by this much. */
const HASTY = { from: 3 * STEP, scale: 0.65 };
/** A figure that shrinks by more than this in a frame is composed as it soon will be, smaller and with more in view. */
const RECEDING = 0.985;

function foreseen({ scale, view, ...at }: Placing): Placing {
  return { ...at, scale: 0.8 * scale, view: grown(view, 0.3 * view.height) };
}

/**
 * A figure's parts, composed into one picture at the size shown. Without a GPU, turning twenty parts costs many times
 * a copy of the result; and only as one picture can a figure be shaded, or fade without showing its own joints.
 * A large one takes longer than a frame, so one buffer is shown while the next is composed between frames.
 */
export class DoubleBuffer {
  readonly #tasks: TaskQueue;
  #shown: FigureBuffer;
  #next: FigureBuffer;
  #lastScale = 0;
  readonly #composeMore = { step: (): boolean => this.#next.compose(STEP) };

  constructor(parts: PartSet, cache: TextureCache, tasks: TaskQueue) {
    this.#tasks = tasks;
    [this.#shown, this.#next] = [new FigureBuffer(parts, cache), new FigureBuffer(parts, cache)];
  }

  /** It has a picture made of the present parts. */
  get isCurrent(): boolean {
    return this.#shown.isCurrent || (this.#next.isCurrent && this.#next.isDone);
  }

  draw(target: CanvasRenderingContext2D, figure: FigureFrame, placing: Placing, options: DrawOptions): void {
    const { isZooming, isAtRest, isHidden } = options;
    const isReceding = isZooming && placing.scale < RECEDING * this.#lastScale;
    this.#lastScale = placing.scale;
    if (this.#next.isDone) this.#swap();
    if (this.#shown.isOf(figure) && this.#shown.serves(placing, isZooming ? ZOOMING : AT_REST)) {
      this.#next.forget();
      this.#shown.updateFace(figure.patches);
    } else {
      const isUnderWay = !isAtRest && this.#next.isCurrent && this.#next.serves(placing, MEANWHILE);
      if (!isUnderWay) this.#next.begin(figure, isReceding ? foreseen(placing) : placing);
      if (!isAtRest && (isHidden || this.#shown.serves(placing, MEANWHILE))) this.#tasks.add(this.#composeMore);
      else {
        if (!isAtRest && this.#next.pixelCount > HASTY.from)
          this.#next.begin(figure, { ...placing, scale: HASTY.scale * placing.scale });
        this.#next.compose(Infinity);
        this.#swap();
      }
    }
    this.#shown.copyTo(target, placing);
  }

  /** After a cut, what it showed is no use even for a moment. */
  forget(): void {
    for (const buffer of [this.#shown, this.#next]) buffer.forget();
  }

  /** Frees its canvases. It can be drawn again afterwards. */
  release(): void {
    for (const buffer of [this.#shown, this.#next]) buffer.release();
  }

  #swap(): void {
    [this.#shown, this.#next] = [this.#next, this.#shown];
    this.#next.forget();
  }
}
