/** One short step of work. It says whether there is more to do. */
export type Chore = () => boolean;

/** Work that is done between frames, a step to a task, so that no key or frame waits long behind it. */
export class Chores {
  readonly #waiting = new Set<Chore>();
  /** A message to ourselves has no timer's delay. */
  readonly #turns = new MessageChannel();

  constructor() {
    this.#turns.port2.onmessage = () => {
      const [chore] = this.#waiting;
      if (chore && this.#waiting.delete(chore) && chore()) this.add(chore);
    };
  }

  /** Chores take turns. One that is waiting already keeps its place. */
  add(chore: Chore): void {
    if (this.#waiting.has(chore)) return;
    this.#waiting.add(chore);
    this.#turns.port1.postMessage(null);
  }

  destroy(): void {
    this.#turns.port2.onmessage = null;
    this.#turns.port2.close();
  }
}
