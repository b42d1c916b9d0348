import type { Node } from 'jsonc-parser';
import { descendants, keyOf } from './json.ts';

const LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const ID_LENGTH = 4;
const LISTS_OF_LINES = ['lines', 'else', 'passed', 'statements', 'press', 'wrong'];

function isUnstampedLine(node: Node): boolean {
  const keys = node.type === 'object' ? (node.children ?? []).map(keyOf) : [];
  const list = keyOf(node.parent?.parent);
  return LISTS_OF_LINES.some((name) => name === list) && keys.includes('text') && !keys.includes('id');
}

/** Gives each line without an id a fresh one, and leaves every other character of the text as it is. */
export function stampLines(text: string, tree: Node, random: () => number): { text: string; added: number } {
  const nodes = descendants(tree);
  const taken = new Set(nodes.map((node) => node.value));
  const freshId = (): string => {
    const id = Array.from({ length: ID_LENGTH }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join('');
    if (taken.has(id)) return freshId();
    taken.add(id);
    return id;
  };
  const lines = nodes.filter(isUnstampedLine);
  const stamped = lines.reduceRight((result, line) => {
    const at = line.children?.[0]?.offset ?? line.offset;
    const gap = text.slice(line.offset + 1, at) || ' ';
    return `${result.slice(0, at)}"id": "${freshId()}",${gap}${result.slice(at)}`;
  }, text);
  return { text: stamped, added: lines.length };
}
