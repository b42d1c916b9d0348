import { Lexicon } from './lexicon.ts';
import { matchPower } from './match.ts';
import { shapeFile, type WordShard } from './shards.ts';
import type { Emblem, EmblemShape } from './types.ts';

/** Gives the parsed content of one of the emblem's files, by its name in shards.ts. */
export type ReadFile = (file: string) => Promise<unknown>;

/** Finds emblems, reading no file for the same text twice. */
export function emblemReader(read: ReadFile): (text: string) => Promise<Emblem> {
  const lexicon = new Lexicon((file) => read(file) as Promise<WordShard>);
  const known = new Map<string, Promise<Emblem>>();
  const shapeOf = async (number: number): Promise<EmblemShape | undefined> =>
    ((await read(shapeFile(number))) as Record<number, EmblemShape>)[number];
  const find = async (text: string): Promise<Emblem> => {
    const shapes = await Promise.all((await matchPower(text, lexicon)).map(shapeOf));
    return { text, shapes: shapes.filter((shape) => shape !== undefined) };
  };
  return (text) => {
    const emblem = known.get(text) ?? find(text);
    known.set(text, emblem);
    return emblem;
  };
}
