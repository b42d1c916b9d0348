import { fetchOnce, keepTrying, reportDownload } from '../../platform/downloads.ts';
import type { Baked, FromWorker, JobKind, Orders, ToWorker } from './jobs.ts';
import workerUrl from './worker.ts?worker&url';

export interface BakeJob<Of extends JobKind> {
  /** Null when it was withdrawn or could not be painted: the game goes on without the picture. */
  baked: Promise<Baked<Of> | null>;
  hurry(): void;
  withdraw(): void;
}

interface PendingJob {
  /** All that was said about the order, to be said again if the worker has to be started anew. */
  messages: ToWorker[];
  answer(baked: Baked<JobKind> | null): void;
}

/** The page's side of the painting worker. To bake is to paint something once, into a bitmap that is then reused. */
export class PaintWorker {
  readonly #waiting = new Map<number, PendingJob>();
  #worker: Worker | undefined;
  #tickets = 0;

  constructor() {
    void keepTrying(workerUrl, (isRetry) => this.#start(isRetry));
  }

  order<Of extends JobKind>(kind: Of, order: Orders[Of], urgent = true): BakeJob<Of> {
    const ticket = this.#tickets++;
    const baked = new Promise<Baked<Of> | null>((resolve) => {
      this.#waiting.set(ticket, { messages: [], answer: (answer) => resolve(answer as Baked<Of> | null) });
    });
    this.#send({ ticket, kind, order, urgent });
    return {
      baked,
      hurry: () => this.#send({ ticket, change: 'hurry' }),
      withdraw: () => this.#send({ ticket, change: 'withdraw' }),
    };
  }

  #send(message: ToWorker): void {
    this.#waiting.get(message.ticket)?.messages.push(message);
    this.#worker?.postMessage(message);
  }

  async #start(isRetry: boolean): Promise<void> {
    this.#worker?.terminate();
    // A worker does not say why it failed to load, and the browser's cache may have kept the bad answer.
    if (isRetry) await fetchOnce(workerUrl, { cache: 'reload' });
    const worker = new Worker(workerUrl, { type: 'module' });
    this.#worker = worker;
    for (const { messages } of this.#waiting.values()) for (const message of messages) worker.postMessage(message);
    await new Promise<void>((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data === 'ready') resolve();
        else if ('download' in data) reportDownload(data.download);
        else {
          this.#waiting.get(data.ticket)?.answer(data.baked);
          this.#waiting.delete(data.ticket);
        }
      };
    });
  }
}
