/** Changes single strings in JSON files, and leaves every other character as it is. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, posix } from 'node:path';
import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { parseJson } from '../story/json.ts';
import { readText } from '../story/load.ts';
import type { Folders } from './project.ts';
import type { Text } from './texts.ts';
import { wordsIn } from './translated-story.ts';
import { fingerprint, type Translation } from './translations.ts';

interface Draft {
  text: string;
  tree?: Node;
  splices: { offset: number; length: number; content: string }[];
  /** Entries for the end of the file. */
  added: string[];
}

export class Edits {
  readonly #drafts = new Map<string, Draft>();

  readonly #others: [file: string, text: string][] = [];

  /** A file of the tools' own, which is written with the rest. */
  alsoWrite(file: string, text: string): void {
    this.#others.push([file, text]);
  }

  reword({ kind, places }: Text, wording: string): void {
    const listed = (): string =>
      `[${wordsIn(wording)
        .map((word) => JSON.stringify(word))
        .join(', ')}]`;
    for (const { file, table, entry = '', path, isKey } of places) {
      const { tree, splices } = this.#draft(file);
      const value = tree && findNodeAtLocation(tree, table && table !== 'books' ? [entry, ...path] : path);
      const node = isKey ? value?.parent?.children?.[0] : value;
      if (!node) throw new Error(`${file} has changed while it was being read.`);
      splices.push({
        offset: node.offset,
        length: node.length,
        content: kind === 'words' ? listed() : JSON.stringify(wording),
      });
    }
  }

  /** Files it where it is already, or else in the file named like its original's. `original` is what it was made from. */
  translate(folders: Folders, translation: Translation, source: Text, wording: string, original = source.text): void {
    const { file: from = '', path = [] } = source.places[0] ?? {};
    const home =
      source.kind === 'message'
        ? { file: posix.join(folders.messages ?? '', translation.locale, basename(from)), key: String(path[0]) }
        : {
            file: posix.join(folders.story, source.book ?? '', 'translations', translation.locale, basename(from)),
            key: source.id,
          };
    const { file, key } = translation.entries.get(source.id) ?? home;
    const content = `{ "text": ${JSON.stringify(wording)}, "of": "${fingerprint(original)}" }`;
    const { tree, splices, added } = this.#draft(file);
    const node = tree && findNodeAtLocation(tree, [key]);
    if (node) splices.push({ offset: node.offset, length: node.length, content });
    else added.push(`${JSON.stringify(key)}: ${content}`);
  }

  /** Each changed file's new text, by its path. */
  get files(): Record<string, string> {
    const edited = [...this.#drafts].map(([file, { text, tree, splices, added }]) => {
      const last = tree?.children?.at(-1);
      const newline = text.includes('\r\n') ? '\r\n' : '\n';
      const entries = added.map((entry, index) => `${last || index > 0 ? ',' : ''}${newline}  ${entry}`).join('');
      const end = { offset: last ? last.offset + last.length : (tree?.offset ?? 0) + 1, length: 0, content: entries };
      const pieces: string[] = [];
      let from = 0;
      for (const { offset, length, content } of [...splices, end].sort((a, b) => a.offset - b.offset)) {
        pieces.push(text.slice(from, offset), content);
        from = offset + length;
      }
      return [file, pieces.join('') + text.slice(from)];
    });
    return Object.fromEntries(edited);
  }

  write(): void {
    for (const [file, text] of [...Object.entries(this.files), ...this.#others]) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }

  #draft(file: string): Draft {
    const known = this.#drafts.get(file);
    if (known) return known;
    const text = existsSync(file) ? readText(file) : '{\n}\n';
    const draft = { text, tree: parseJson(text).tree, splices: [], added: [] };
    this.#drafts.set(file, draft);
    return draft;
  }
}
