import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

export interface ParsedJson {
  /** Missing when the syntax is broken. */
  tree?: Node;
  faults: { field: string; message: string }[];
}

export function descendants(node: Node): Node[] {
  const found: Node[] = [];
  const add = (next: Node): void => {
    found.push(next);
    next.children?.forEach(add);
  };
  add(node);
  return found;
}

export function keyOf(property: Node | undefined): string | undefined {
  return property?.type === 'property' ? property.children?.[0]?.value : undefined;
}

function repeatedKeys(object: Node): Node[] {
  const seen = new Set<string | undefined>();
  return (object.children ?? []).filter((property) => seen.size === seen.add(keyOf(property)).size);
}

/** Reading a story recurses, so deeper files would overflow the stack. A block or a reply takes two to four levels. */
export const MAX_DEPTH = 100;

/** Where the brackets first nest too deeply. */
function tooDeepAt(text: string): number | undefined {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === '{' || first === '[') depth++;
    else if (first === '}' || first === ']') depth = Math.max(0, depth - 1);
    if (depth > MAX_DEPTH) return scanner.getTokenOffset();
  }
  return undefined;
}

/** JSON.parse seldom says where an error is, and lets a repeated key silently replace the first. */
export function parseJson(text: string): ParsedJson {
  const lineAt = (offset: number): string => `line ${text.slice(0, offset).split(/\r\n?|\n/).length}`;
  const tooDeep = tooDeepAt(text);
  if (tooDeep !== undefined) {
    const message = `Brackets nest more than ${MAX_DEPTH} deep here. Move the inner part to a scene of its own.`;
    return { faults: [{ field: lineAt(tooDeep), message }] };
  }
  const errors: ParseError[] = [];
  // A space in place of the byte order mark keeps every offset true.
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, { disallowComments: true });
  const [first] = errors;
  if (first) {
    const comma = text.slice(0, first.offset).trimEnd().length - 1;
    if (text[comma] === ',' && /[\]}]/.test(text.charAt(first.offset))) {
      return {
        faults: [{ field: lineAt(comma), message: 'This is not JSON: remove the comma after the last entry.' }],
      };
    }
    const reason = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    return { faults: [{ field: lineAt(first.offset), message: `This is not JSON: ${reason.toLowerCase()}.` }] };
  }
  if (tree?.type !== 'object') return { faults: [{ field: lineAt(0), message: 'A story file holds one { object }.' }] };
  const faults = descendants(tree)
    .filter((node) => node.type === 'object')
    .flatMap(repeatedKeys)
    .map((property) => ({ field: lineAt(property.offset), message: `"${keyOf(property)}" is written twice.` }));
  return { tree, faults };
}
