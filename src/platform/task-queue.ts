/** Urgent tasks take turns. The others wait for them, and are finished one by one. */
export type Priority = 'urgent' | 'soon' | 'later';

export interface Task {
  /** Does one short piece of work, and says whether there is more. */
  step(): boolean | Promise<boolean>;
  /** `urgent` unless given. It may be changed while the task waits. */
  priority?: Priority;
}

const PRIORITIES: Priority[] = ['urgent', 'soon', 'later'];

/** Does long work a step at a time, so that no key, frame or message waits behind it. The page and the worker each have one. */
export class TaskQueue {
  readonly #tasks = new Set<Task>();
  /** Their step has not ended, as while it waits for a download. */
  readonly #running = new Set<Task>();
  /** A message to ourselves has no timer's delay. */
  readonly #channel = new MessageChannel();

  constructor() {
    this.#channel.port2.onmessage = () => void this.#runStep();
  }

  /** A task that is waiting already keeps its place. */
  add(task: Task): void {
    if (this.#tasks.has(task)) return;
    this.#tasks.add(task);
    this.#channel.port1.postMessage(null);
  }

  remove(task: Task): void {
    this.#tasks.delete(task);
  }

  destroy(): void {
    this.#channel.port2.onmessage = null;
    this.#channel.port2.close();
  }

  async #runStep(): Promise<void> {
    const rank = ({ priority = 'urgent' }: Task): number => PRIORITIES.indexOf(priority);
    const [task] = [...this.#tasks].filter((it) => !this.#running.has(it)).sort((a, b) => rank(a) - rank(b));
    if (!task) return;
    let hasMore = false;
    this.#running.add(task);
    try {
      hasMore = await task.step();
    } finally {
      this.#running.delete(task);
      if (!hasMore) this.#tasks.delete(task);
      else if (rank(task) === 0 && this.#tasks.delete(task)) this.#tasks.add(task);
      if (this.#tasks.size > 0) this.#channel.port1.postMessage(null);
    }
  }
}
