/** Milliseconds of each frame that the whole cast may take. */
const ALLOWANCE = 9;
/** However slow the device, a figure is pressed within this many frames. */
const MOST_FRAMES = 6;
/** Milliseconds to a pixel without a GPU, which is assumed until a pressing has been timed. */
const SLOW = 30 / 1_000_000;
/** Smaller pressings are mostly overhead, and say little about the device. */
const TELLING_PIXELS = 30_000;

export interface Frame {
  /** Nothing moves, so there may be no next frame to finish in. */
  isStill: boolean;
  /** It will not be seen. */
  isHidden: boolean;
  /** Its time has gone on taking up a line, or on planning the next. */
  isBusy: boolean;
}

/** Shares out each frame's time for pressing figures. With a GPU there is enough, and each is pressed in one go. */
export class Press {
  frame: Frame = { isStill: true, isHidden: false, isBusy: false };
  readonly #now: () => number;
  #cost = SLOW;
  #askers = { before: 0, now: 0 };

  constructor(now: () => number) {
    this.#now = now;
  }

  beginFrame(frame: Frame): void {
    this.frame = frame;
    this.#askers = { before: this.#askers.now, now: 0 };
  }

  /** How many rows of a sheet of this size may be pressed in this frame. */
  rowsFor(width: number, height: number): number {
    const share = ALLOWANCE / Math.max(this.#askers.before, ++this.#askers.now);
    return Math.ceil(height / Math.min(MOST_FRAMES, Math.max(1, Math.ceil((this.#cost * width * height) / share))));
  }

  /** Learns from `work`, which returns how many pixels it pressed. */
  time(work: () => number): void {
    const start = this.#now();
    const pixels = work();
    if (pixels >= TELLING_PIXELS) this.#cost += 0.2 * ((this.#now() - start) / pixels - this.#cost);
  }
}
