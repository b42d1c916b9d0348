/** Something to look at or ask, which the reader may pass by. */
import type * as z from 'zod';
import type { Condition, Grammar, Line, Passage } from '../schema.ts';
import type { Way } from './question.ts';

export interface Aside {
  aside: string;
  label: string;
  spot?: string;
  person?: string;
  shows?: string;
  if?: Condition;
  until?: string;
  lines: Passage;
}

export function asideSchema({ z, id, prose, condition, plainPassage }: Grammar): z.ZodType<Aside> {
  return z
    .strictObject({
      aside: id,
      label: prose,
      spot: id.optional().describe('The spot of the setting that its button lies over.'),
      person: id.optional().describe('The person whom its button stands beside.'),
      shows: id.optional().describe('A piece of evidence or an item, pictured on its button.'),
      if: condition.optional().describe('It is on offer only while this holds.'),
      until: id.optional().describe('The line that withdraws it; otherwise it stays while the setting does.'),
      lines: plainPassage,
    })
    .refine((it) => !it.spot !== !it.person, { path: ['spot'], error: 'An aside has either a "spot" or a "person"' });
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
