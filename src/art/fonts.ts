/** Loads a font when a painter first writes in it. Painting cannot wait, so a picture that missed one is painted again. */

/** Makes the font at `url` usable as `family`. The worker and the Node tools each have their own way. */
export type FontLoader = (family: string, url: string) => Promise<void>;

export class Fonts {
  load: FontLoader = () => Promise.resolve();
  readonly #fonts = new Map<string, { family: string; loading?: Promise<void> }>();
  #misses = 0;

  /** The family to write in, or nothing while it is on its way. */
  familyOf(url: string): string | undefined {
    const font = this.#fonts.get(url) ?? this.#request(url);
    if (!font.loading) return font.family;
    this.#misses++;
    return undefined;
  }

  /** Call it before painting. What it returns says, afterwards, whether to paint again, once the fonts have come. */
  watch(): () => Promise<boolean> {
    const before = this.#misses;
    return async () => {
      if (this.#misses === before) return false;
      await Promise.all([...this.#fonts.values()].map(({ loading }) => loading));
      return true;
    };
  }

  /** Paints until no font was missing. */
  async painted<Result>(paint: () => Result | Promise<Result>): Promise<Result> {
    const missed = this.watch();
    const result = await paint();
    return (await missed()) ? this.painted(paint) : result;
  }

  #request(url: string): { family: string; loading?: Promise<void> } {
    const family = `lettering${this.#fonts.size}`;
    // A font that cannot be read leaves its words in the fallback font.
    const loading = this.load(family, url)
      .catch(console.error)
      .then(() => void this.#fonts.set(url, { family }));
    this.#fonts.set(url, { family, loading });
    return { family, loading };
  }
}

export const FONTS = new Fonts();
