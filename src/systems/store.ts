export type Unsubscribe = () => void;

export interface Source {
  subscribe(listener: () => void): Unsubscribe;
}

/** Something that happens, with no lasting value. */
export class Signal<Payload = void> {
  readonly #listeners = new Set<(payload: Payload) => void>();

  subscribe(listener: (payload: Payload) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(payload: Payload): void {
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener(payload);
  }
}

/** A value that others follow. */
export class Store<Value> {
  readonly #changed = new Signal();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    this.#changed.emit();
  }

  subscribe(listener: (value: Value) => void): Unsubscribe {
    // Read at the last moment, since an earlier listener may have set it again.
    return this.#changed.subscribe(() => listener(this.#value));
  }
}

/** Runs `effect` now, and again whenever one of the sources changes. */
export function follow(sources: Source[], effect: () => void): Unsubscribe {
  const subscriptions = sources.map((source) => source.subscribe(effect));
  effect();
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

export function derived<Value>(sources: Source[], compute: () => Value): Store<Value> {
  const store = new Store(compute());
  for (const source of sources) source.subscribe(() => store.set(compute()));
  return store;
}
