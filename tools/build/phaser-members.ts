/**
 * Finds what the game can reach in Phaser's sources. A method is called by its name, so one whose name is in no code
 * that runs is never called, and neither is a module that only such methods require.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parseAst } from 'vite';

interface Node {
  type: string;
  start: number;
  end: number;
  [field: string]: unknown;
}

/** A stretch of a file that is kept only once something has named it. */
interface Optional {
  file: string;
  node: Node;
}

function childrenOf(node: Node): Node[] {
  return Object.values(node).flatMap((field) => [field].flat().filter((it): it is Node => Boolean((it as Node)?.type)));
}

function requiredBy(node: Node | undefined): string | undefined {
  const isRequire = node?.type === 'CallExpression' && (node.callee as Node).name === 'require';
  return isRequire ? String((node.arguments as Node[])[0]?.value) : undefined;
}

/** A method, an accessor, or an entry of an index file. */
function isMember(value: Node): boolean {
  if (value.type === 'FunctionExpression' || requiredBy(value)) return true;
  return (
    value.type === 'ObjectExpression' && (value.properties as Node[]).some((it) => (it.key as Node).name === 'get')
  );
}

/**
 * The source of each file that `entries` lead to, without what cannot be reached from `names`. `sourceOf` may stand
 * something in for a file.
 */
export function withoutUnusedMembers(
  entries: string[],
  names: Iterable<string>,
  sourceOf: (code: string, file: string) => string,
): Map<string, string> {
  const sources = new Map<string, string>();
  /** A member is named as it is, and a required module as "<file> <variable>". */
  const named = new Set(names);
  const waiting = new Map<string, Optional[]>();

  const use = (name: string): void => {
    named.add(name);
    const freed = waiting.get(name) ?? [];
    waiting.delete(name);
    for (const { file, node } of freed) visit(file, node, true);
  };
  const isPutOff = (name: string, optional: Optional): boolean => {
    if (!named.has(name)) waiting.set(name, [...(waiting.get(name) ?? []), optional]);
    return !named.has(name);
  };
  const load = (file: string): void => {
    if (sources.has(file) || !/phaser[\\/]src/.test(file)) return;
    const code = sourceOf(readFileSync(file, 'utf8'), file);
    sources.set(file, code);
    visit(file, parseAst(code) as unknown as Node, false);
  };
  const visit = (file: string, node: Node, isInFunction: boolean): void => {
    const required = requiredBy(node);
    const [only, other] = (node.declarations ?? []) as Node[];
    if (required) load(createRequire(file).resolve(required));
    else if (node.type === 'Identifier') use(`${file} ${node.name}`);
    else if (typeof node.value === 'string') for (const word of node.value.split('.')) use(word);
    else if (node.type === 'MemberExpression' && !node.computed) {
      use(String((node.property as Node).name));
      visit(file, node.object as Node, isInFunction);
    } else if (node.type === 'Property') {
      const { name } = node.key as Node;
      const isOptional = !isInFunction && name && isMember(node.value as Node);
      if (!(isOptional && isPutOff(String(name), { file, node }))) visit(file, node.value as Node, isInFunction);
    } else {
      const isOptional = only && !other && requiredBy(only.init as Node);
      if (isOptional && isPutOff(`${file} ${(only.id as Node).name}`, { file, node })) return;
      for (const child of childrenOf(node)) visit(file, child, isInFunction || node.type.startsWith('Function'));
    }
  };
  for (const entry of entries) load(entry);

  const unused = [...waiting.values()].flat().sort((a, b) => b.node.start - a.node.start);
  for (const { file, node } of unused) {
    const code = sources.get(file) ?? '';
    sources.set(file, code.slice(0, node.start) + code.slice(node.end).replace(/^\s*,/, ''));
  }
  return sources;
}
