/** Finds the line that a problem is on, so that an editor or a terminal can jump to it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Node } from 'jsonc-parser';
import { descendants, keyOf, parseJson } from './json.ts';
import { readText } from './load.ts';
import { describeProblemIn, type Problem } from './problem.ts';

const NAMING_KEYS = ['id', 'reply', 'aside'];

function fieldOf(node: Node, key: string): Node | undefined {
  return node.children?.find((property) => keyOf(property) === key)?.children?.[1];
}

/** One step of a field such as "lines[k3f].emotion". A line goes by its id, however deep it lies. */
function stepFrom(entry: Node, node: Node, step: string): Node | undefined {
  if (!step.startsWith('[')) return fieldOf(node, step);
  const name = step.slice(1, -1);
  const isNamed = (it: Node): boolean => NAMING_KEYS.some((key) => fieldOf(it, key)?.value === name);
  const byIndex = node.type === 'array' && name.length < 4 ? node.children?.[Number(name)] : undefined;
  return node.children?.find(isNamed) ?? byIndex ?? descendants(entry).find(isNamed);
}

/** The line of the field, or else of as much of the way to it as is written. */
export function lineOf(text: string, { scene, field = '' }: Problem): number {
  const stated = /^line (\d+)$/.exec(field)?.[1];
  const { tree } = parseJson(text);
  if (stated || !tree) return Number(stated ?? 1);
  const entry = (scene && fieldOf(tree, scene)) || tree;
  // A translation's key has dots of its own.
  const steps = fieldOf(entry, field) ? [field] : (field.match(/\[[^\]]*\]|[^.[]+/g) ?? []);
  const node = steps.reduce((found, step) => stepFrom(entry, found, step) ?? found, entry);
  return text.slice(0, node.offset).split(/\r\n?|\n/).length;
}

/** Such as "story/main/prologue.json:12 › introHouse › lines[k3f]: …", for a problem in a file on the disk. */
export function locatedIn(folder: string, problem: Problem): string {
  const path = join(folder, problem.file);
  const line = problem.file && existsSync(path) ? lineOf(readText(path), problem) : 1;
  return describeProblemIn(folder, { ...problem, file: `${problem.file}:${line}` });
}
