import * as z from 'zod';
import type { Ask, Passage } from '../../../engine/schema.ts';
import { ownId, prose } from '../fields.ts';
import { toLines } from '../outcome.ts';
import { KINDS } from './kinds.ts';

export function askOf(passage: z.ZodType<Passage>): z.ZodType<Ask> {
  const names = Object.keys(KINDS);
  const kinds = Object.entries(KINDS).map(([name, { schema }]) => [name, schema(toLines(passage)).optional()]);
  const own = z.strictObject({
    ask: ownId,
    offer: prose.optional().describe('The label of its button. With it, the reader may pass the question by.'),
    passed: passage.optional().describe('Read if it is passed by.'),
  });
  return own
    .extend(Object.fromEntries(kinds) as Record<never, never>)
    .refine((it) => names.filter((name) => name in it).length === 1, {
      path: ['ask'],
      error: `It asks exactly one of ${names.join(', ')}`,
    })
    .refine((it) => !it.passed || it.offer, { path: ['passed'], error: 'Only an "offer" can be passed by' });
}
