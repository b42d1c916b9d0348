/** Events further apart than this, in milliseconds, belong to different turns of the wheel. */
const REST = 200;
/** In pixels: the least that counts, and the least that one notch of a wheel reports. */
const NUDGE = 12;
const NOTCH = 50;

/** Makes a step of each notch of a wheel, and one step of a whole swipe on a touchpad, however long it coasts. */
export class WheelSteps {
  #last = { pixels: 0, at: -Infinity };
  #travelled = 0;
  #hasStepped = false;
  /** Notches are all of one size, or a few of them added up. A swipe's deltas grow and then shrink. */
  #notch = 0;

  /** 1 is onward, -1 is back. */
  read(pixels: number, at: number): number {
    const size = Math.abs(pixels);
    const hasTurnedRound = Math.sign(pixels) !== Math.sign(this.#last.pixels);
    if (hasTurnedRound) this.#travelled = 0;
    if (hasTurnedRound || at - this.#last.at > REST) [this.#hasStepped, this.#notch] = [false, size];
    else if (size % this.#notch > 0.01) this.#notch = 0;
    this.#last = { pixels, at };
    if (this.#hasStepped && this.#notch < NOTCH) return 0;
    this.#travelled += size;
    if (this.#travelled < NUDGE) return 0;
    [this.#hasStepped, this.#travelled] = [true, 0];
    return Math.sign(pixels);
  }
}
