/** The pasts that a player can bring to a book. */
import type { Condition } from '../schema.ts';
import { type Memory, union } from '../state.ts';
import { type Book, endingsOf, isBookOpen, lookUp, type Story } from '../story.ts';

/** Equal for two memories when none of these conditions can tell them apart. */
function memoryKey({ seenEndings, lastEndings }: Memory, conditions: Condition[]): string {
  return conditions
    .flatMap(({ seenEnding, lastEnding }) => [
      seenEnding?.every((ending) => seenEndings.includes(ending)),
      lastEnding?.some((ending) => lastEndings.includes(ending)),
    ])
    .join();
}

/** The endings of which any one would open a book, or the book of a scene that opens it. Null if it needs none. */
function endingsToOpen(story: Story, book: Book, seen: readonly string[], waiting: Book[] = []): string[] | null {
  // A book that waits on itself is taken to be open. The proof reports it.
  if (isBookOpen(book, { endings: seen, scenes: [] }) || waiting.includes(book)) return null;
  const { endings = [], scenes = [] } = book.opensAfter ?? {};
  const hosts = scenes.flatMap((id) => lookUp(story.books, lookUp(story.scenes, id)?.book ?? '') ?? []);
  const byScene = hosts.map((host) => endingsToOpen(story, host, seen, [...waiting, book]));
  return byScene.includes(null) ? null : [...endings, ...byScene.flatMap((it) => it ?? [])];
}

/** Each least way to extend `seen` so that the book, and the book of every ending seen, is open. */
function withOpeners(story: Story, book: Book, seen: readonly string[]): (readonly string[])[] {
  const books = [
    book,
    ...seen.flatMap((ending) => lookUp(story.books, lookUp(story.scenes, ending)?.book ?? '') ?? []),
  ];
  const needed = books.map((it) => endingsToOpen(story, it, seen)).find(Boolean);
  return needed?.flatMap((ending) => withOpeners(story, book, [...seen, ending])) ?? [seen];
}

/** One possible memory for each way that these conditions can come out, the shortest pasts first. */
export function memoriesFor(story: Story, book: Book, conditions: Condition[]): Memory[] {
  const named = conditions.map(({ seenEnding, lastEnding }) => ({ seenEnding, lastEnding }));
  const tests = [...new Map(named.map((test) => [JSON.stringify(test), test])).values()];
  const inherited = (book.inherits ?? []).map((id) => endingsOf(story, id));
  const subsets = [...new Set(tests.flatMap((part) => part.seenEnding ?? []))].reduce<string[][]>(
    (sets, ending) => sets.flatMap((set) => [set, [...set, ending]]),
    [[]],
  );
  const lasts = inherited.reduce<string[][]>(
    (sets, endings) => sets.flatMap((set) => [set, ...endings.map((ending) => [...set, ending])]),
    [[]],
  );
  const found = new Map<string, Memory>();
  for (const lastEndings of lasts) {
    const unfinished = inherited.filter((endings) => !endings.some((id) => lastEndings.includes(id))).flat();
    for (const seenEndings of subsets.flatMap((set) => withOpeners(story, book, union(set, lastEndings)))) {
      if (seenEndings.some((ending) => unfinished.includes(ending))) continue;
      const memory = { seenEndings, lastEndings };
      const key = memoryKey(memory, tests);
      if (seenEndings.length < (found.get(key)?.seenEndings.length ?? Infinity)) found.set(key, memory);
    }
  }
  return [...found.values()].sort((a, b) => a.seenEndings.length - b.seenEndings.length);
}
