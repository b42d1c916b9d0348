/** Where a game keeps the code that paints it: `art/` in a book's folder, and `art/` in its own for what books share. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export type PainterKind = 'settings' | 'things' | 'looks' | 'effects';

/** `pencilNote` is `pencil-note.ts`. Two letters in front keep a book's ids apart, so `abShed` is `shed.ts`. */
function fileNameOf(id: string): string {
  const words = id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return `${words.replace(/^[a-z]{2}-/, '')}.ts`;
}

/** Where the painter of `id` belongs, whether or not it is there. */
export function painterPath(folder: string, kind: PainterKind, id: string, book = ''): string {
  return join(folder, book, 'art', kind, fileNameOf(id));
}

export function findPainter(folder: string, kind: PainterKind, id: string, book?: string): string | undefined {
  const path = painterPath(folder, kind, id, book);
  return existsSync(path) ? path : undefined;
}

/** The file of every look or every effect, by its id. Any book may use any of them. */
export function paintersOf(folder: string, kind: 'looks' | 'effects'): Map<string, string> {
  const homes = ['', ...(existsSync(folder) ? readdirSync(folder).sort() : [])];
  return new Map(
    homes
      .map((book) => join(folder, book, 'art', kind))
      .filter((home) => existsSync(home))
      .flatMap((home) =>
        readdirSync(home)
          .sort()
          .flatMap((file): [string, string][] => {
            const id = /^([^.]+)\.ts$/.exec(file)?.[1]?.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
            return id ? [[id, join(home, file)]] : [];
          }),
      ),
  );
}

export function measuresPath(lookPath: string): string {
  return lookPath.replace(/\.ts$/, '.measures.json');
}

/** A file that the whole game shares and may do without, such as `magic/index.ts`. */
export function findShared(folder: string, name: string): string | undefined {
  const path = join(folder, 'art', name);
  return existsSync(path) ? path : undefined;
}
