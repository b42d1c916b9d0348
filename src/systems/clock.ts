export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
}

/** Holds at most one pending action: setting another cancels the first. */
export class Alarm {
  readonly #clock: Clock;
  #cancel: Cancel | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  set(milliseconds: number, action: () => void): void {
    this.clear();
    this.#cancel = this.#clock.after(milliseconds, action);
  }

  clear(): void {
    this.#cancel?.();
  }
}

/** The work's result, or `late` once the time is up. The work itself goes on. */
export function withDeadline<Result>(
  clock: Clock,
  milliseconds: number,
  work: Promise<Result>,
  late: Result,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(milliseconds, () => resolve(late));
    work.then(resolve, reject).finally(cancel);
  });
}
