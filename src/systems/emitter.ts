import { untracked } from '@preact/signals-core';

export type Unsubscribe = () => void;

/** Something that happens, with no lasting value. Unlike effects, its listeners run at once and in a known order. */
export class Emitter<Payload = void> {
  readonly #listeners = new Set<(payload: Payload) => void>();

  subscribe(listener: (payload: Payload) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(payload: Payload): void {
    // An effect that emits must not come to depend on what the listeners read.
    untracked(() => {
      for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener(payload);
    });
  }
}
