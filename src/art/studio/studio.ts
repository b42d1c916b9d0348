import type { Baked, FromStudio, Kind, Orders, ToStudio } from './jobs.ts';

export interface Commission<Of extends Kind> {
  /** Null when it was withdrawn or could not be painted: the game goes on without the picture. */
  baked: Promise<Baked<Of> | null>;
  hurry(): void;
  withdraw(): void;
}

/** The page's side of the painting worker. */
export class Studio {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, (baked: FromStudio['baked']) => void>();
  #tickets = 0;
  #broken = false;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromStudio>) => {
      this.#waiting.get(data.ticket)?.(data.baked);
      this.#waiting.delete(data.ticket);
    };
    this.#worker.onerror = () => {
      this.#broken = true;
      for (const answer of this.#waiting.values()) answer(null);
    };
  }

  order<Of extends Kind>(kind: Of, order: Orders[Of], urgent = true): Commission<Of> {
    const ticket = this.#tickets++;
    const send = (message: ToStudio): void => this.#worker.postMessage(message);
    send({ ticket, kind, order, urgent });
    return {
      baked: new Promise((resolve) => {
        if (this.#broken) resolve(null);
        else this.#waiting.set(ticket, (baked) => resolve(baked as Baked<Of> | null));
      }),
      hurry: () => send({ ticket, change: 'hurry' }),
      withdraw: () => send({ ticket, change: 'withdraw' }),
    };
  }
}
