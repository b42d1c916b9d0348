/** Under 30 frames a second, a move looks worse than a cut. */
const SLOW_FRAME = 1000 / 28;
const SAMPLE = 12;
const STRIKES = 2;
/** The device may only have been busy, so it is given another chance after this many cuts. */
const CUTS_BEFORE_RETRY = 25;

/** Learns from the frames of each camera move whether the device can keep up. */
export class MoveBudget {
  #frames: number[] = [];
  #strikes = 0;
  #cuts = 0;

  /** Whether to make a move, rather than cut. */
  mayMove(): boolean {
    this.#frames = [];
    if (this.#strikes < STRIKES) return true;
    if (++this.#cuts <= CUTS_BEFORE_RETRY) return false;
    [this.#strikes, this.#cuts] = [STRIKES - 1, 0];
    return true;
  }

  /** Takes the milliseconds of a frame in mid-move. The median is judged, since one hitch proves nothing. */
  note(delta: number): void {
    if (this.#frames.length >= SAMPLE || this.#frames.push(delta) < SAMPLE) return;
    const median = this.#frames.toSorted((a, b) => a - b)[SAMPLE / 2] ?? 0;
    this.#strikes = median > SLOW_FRAME ? this.#strikes + 1 : 0;
  }
}
