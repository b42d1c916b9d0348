/** Under 30 frames a second, a move looks worse than a cut. */
const SLOW_FRAME = 1000 / 28;
/** A move is slow if the median of any so many frames in a row is: one hitch proves nothing. */
const SAMPLE = 7;
const STRIKES = 2;
/** The device may only have been busy, so it is given another chance after this many cuts. */
const CUTS_BEFORE_RETRY = 25;

/** Learns from the frames of each camera move whether the device can keep up. */
export class CameraBudget {
  #frames: number[] = [];
  #wasSlow = false;
  #strikes = 0;
  #cuts = 0;

  /** Whether to make a move, rather than cut. */
  mayMove(): boolean {
    // A move that was cut short may not have come to its hardest part.
    if (this.#wasSlow) this.#strikes++;
    else if (this.#frames.length >= 3 * SAMPLE) this.#strikes = 0;
    [this.#frames, this.#wasSlow] = [[], false];
    if (this.#strikes < STRIKES) return true;
    if (++this.#cuts <= CUTS_BEFORE_RETRY) return false;
    [this.#strikes, this.#cuts] = [STRIKES - 1, 0];
    return true;
  }

  /** Takes the milliseconds of a frame in mid-move. */
  note(delta: number): void {
    this.#frames.push(delta);
    this.#wasSlow ||= this.#frames.slice(-SAMPLE).filter((frame) => frame > SLOW_FRAME).length > SAMPLE / 2;
  }
}
