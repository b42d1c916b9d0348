import { signal } from '@preact/signals-core';

/** A part of the game that is fetched once, when it is first wanted. */
export class Download<Content = unknown> {
  readonly #arrived = signal<{ content: Content } | null>(null);
  readonly #get: () => Promise<Content>;
  #coming: Promise<void> | undefined;

  /** `get` does its own retrying, and settles only when it has the content. */
  constructor(get: () => Promise<Content>) {
    this.#get = get;
  }

  get isHere(): boolean {
    return this.#arrived.value !== null;
  }

  get content(): Content | undefined {
    return this.#arrived.value?.content;
  }

  fetch(): Promise<void> {
    this.#coming ??= this.#get().then((content) => {
      this.#arrived.value = { content };
    });
    return this.#coming;
  }
}
