import { signal } from '@preact/signals-core';
import type { Story } from '../../engine/story.ts';
import { fetchOnce, keepTrying } from '../../platform/downloads.ts';
import type { EndingHintAnswer, EndingHintRequest } from './hint-worker.ts';
import workerUrl from './hint-worker.ts?worker&url';

async function startWorker(isRetry: boolean): Promise<Worker> {
  // The browser's cache may have kept the bad answer.
  if (isRetry) await fetchOnce(workerUrl, { cache: 'reload' });
  const worker = new Worker(workerUrl, { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  });
}

/** The page's side of the hint worker, which is fetched when the first hint is asked for. */
export class EndingHints {
  /** The endings that are being worked out. */
  readonly pending = signal<readonly string[]>([]);
  readonly #story: Story;
  #worker: Promise<Worker> | undefined;

  constructor(story: Story) {
    this.#story = story;
  }

  async ask(request: EndingHintRequest): Promise<EndingHintAnswer> {
    this.pending.value = [...this.pending.value, request.ending];
    this.#worker ??= keepTrying(workerUrl, startWorker).then((worker) => {
      worker.postMessage(this.#story);
      return worker;
    });
    const { port1, port2 } = new MessageChannel();
    (await this.#worker).postMessage(request, [port2]);
    const { data } = await new Promise<MessageEvent<EndingHintAnswer>>((resolve) => {
      port1.onmessage = resolve;
    });
    port1.close();
    this.pending.value = this.pending.value.filter((ending) => ending !== request.ending);
    return data;
  }
}
