/** A press this soon after the last is part of the same run of presses. */
const PAUSE = 700;

/**
 * Enter and a gamepad's A both read on and send an answer. An answer that is already there, remembered or drafted,
 * would be sent by one press too many. So the first press after reading sends nothing, nor do any that follow closely.
 */
export class ConfirmGuard {
  #state: 'clear' | 'reading' | 'refused' = 'clear';
  #lastAt = 0;

  /** The player has done anything else, such as typing or moving the focus. */
  clear(): void {
    this.#state = 'clear';
  }

  noteReading(): void {
    this.#state = 'reading';
  }

  /** Asked of each press that would send an answer. */
  isLeftOver(now: number): boolean {
    const isLeftOver = this.#state === 'reading' || (this.#state === 'refused' && now - this.#lastAt < PAUSE);
    this.#state = isLeftOver ? 'refused' : 'clear';
    this.#lastAt = now;
    return isLeftOver;
  }
}
