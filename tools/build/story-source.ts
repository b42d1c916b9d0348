import { loadStory } from '../../src/compiler/story/load.ts';
import { locatedIn } from '../../src/compiler/story/locate.ts';
import { Editions } from './editions.ts';

/** A story folder and its translations, compiled when first asked for. While there is a fault, the last sound state stands in. */
export class StorySource {
  readonly folder: string;
  /** In development, a line may lack its id. */
  isDraft = false;
  withTestLanguages = false;
  #sound: Editions | undefined;
  /** The checker's messages; undefined until the folder has been read. */
  #faults: string | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  get isAtFault(): boolean {
    return Boolean(this.#faults);
  }

  current(): { editions?: Editions; faults: string } {
    this.#faults ??= this.#read().join('\n');
    return { editions: this.#sound, faults: this.#faults };
  }

  forget(): void {
    this.#faults = undefined;
  }

  #read(): string[] {
    try {
      const compiled = loadStory(this.folder, { draft: this.isDraft });
      if (compiled.problems.length > 0) return compiled.problems.map((problem) => locatedIn(this.folder, problem));
      if (!compiled.game) return [`There is no game.json in ${this.folder}. docs/your-game.md shows one.`];
      const editions = new Editions(compiled, compiled.game, this.folder, this.withTestLanguages);
      const { faults } = editions;
      if (faults.length === 0) this.#sound = editions;
      return faults;
    } catch (error) {
      // Such as a file that is not UTF-8.
      return [(error as Error).message];
    }
  }
}
