/** An aside: an optional button on the picture, to look at something or ask about it. It plays a few lines and returns. */
import type { Condition, Line, Once, Passage } from '../schema.ts';
import type { Way } from './question.ts';

export interface Aside {
  aside: string;
  label: string;
  spot?: string;
  person?: string;
  shows?: string;
  if?: Condition;
  once?: Once;
  until?: string;
  lines: Passage;
}

export function asideWay({ aside, label, if: shown, lines }: Aside): Way {
  return {
    id: aside,
    field: `lines[${aside}]`,
    if: shown,
    label,
    gives: {},
    lines,
    move: () => ({ type: 'look', aside }),
  };
}

export function isWithdrawnBy(aside: Aside, line: Line): boolean {
  return aside.until === line.id || line.bg !== undefined;
}
