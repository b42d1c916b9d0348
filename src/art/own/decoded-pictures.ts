/** Keeps a book's picture files decoded from one bake to the next, within a budget. */

interface Decoded {
  width: number;
  height: number;
  close(): void;
}

/** A full-HD setting and its cast, with room to spare. */
const BUDGET_BYTES = 32_000_000;

export class DecodedPictures<Picture extends Decoded> {
  readonly #decode: (file: string) => Promise<Picture>;
  /** The least recently used first. */
  readonly #opened = new Map<string, { coming: Promise<Picture>; picture?: Picture }>();

  constructor(decode: (file: string) => Promise<Picture>) {
    this.#decode = decode;
  }

  open(file: string): Promise<Picture> {
    const entry = this.#opened.get(file) ?? { coming: this.#decode(file) };
    this.#opened.delete(file);
    this.#opened.set(file, entry);
    entry.coming.then(
      (picture) => Object.assign(entry, { picture }),
      () => this.#opened.delete(file),
    );
    return entry.coming;
  }

  /** Closes those that are over the budget. No bake may be under way, since it may still draw one. */
  trim(): void {
    let bytes = 0;
    for (const [file, { picture }] of [...this.#opened].reverse()) {
      bytes += picture ? picture.width * picture.height * 4 : 0;
      if (!picture || bytes <= BUDGET_BYTES) continue;
      picture.close();
      this.#opened.delete(file);
    }
  }
}
