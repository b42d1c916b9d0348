import type { Compiled } from '../story/compile.ts';
import { loadStory } from '../story/load.ts';
import { locatedIn } from '../story/locate.ts';

/** A story folder, compiled when it is first asked for. While it has a fault, the last sound edition stands in. */
export class StorySource {
  readonly #folder: string;
  readonly #options: Parameters<typeof loadStory>[1];
  #sound: Compiled | undefined;
  /** The checker's messages; undefined until the folder has been read. */
  #faults: string | undefined;

  constructor(folder: string, options?: Parameters<typeof loadStory>[1]) {
    this.#folder = folder;
    this.#options = options;
  }

  get isAtFault(): boolean {
    return Boolean(this.#faults);
  }

  current(): { compiled?: Compiled; faults: string } {
    this.#faults ??= this.#read();
    return { compiled: this.#sound, faults: this.#faults };
  }

  forget(): void {
    this.#faults = undefined;
  }

  #read(): string {
    try {
      const compiled = loadStory(this.#folder, this.#options);
      if (compiled.problems.length === 0) this.#sound = compiled;
      return compiled.problems.map((problem) => locatedIn(this.#folder, problem)).join('\n');
    } catch (error) {
      // Such as a file that is not UTF-8.
      return (error as Error).message;
    }
  }
}
