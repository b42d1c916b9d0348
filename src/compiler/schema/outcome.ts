/** What reading a line or giving an answer does. */
import * as z from 'zod';
import type { Option, Outcome } from '../../engine/schema.ts';
import { condition, target } from './condition.ts';
import { declares, FACT, FLAG, ownId, prose, ref, refs, schemaOf } from './fields.ts';

export const grants = {
  introduces: z.array(declares(FACT)).optional().describe('People and facts that the reader knows from here on.'),
  flags: z.array(declares(FLAG)).optional(),
  items: refs('item').optional(),
  spends: refs('item').optional().describe('Items that are used up.'),
  evidence: refs('piece of evidence').optional(),
  words: refs('word').optional().describe('Words to fill sentences with.'),
};

export const relies = refs(FACT).optional().describe('People and facts that the reader must already know.');
export const unless = condition.optional().describe('The check fails if any play reads this while it holds.');
export const effects = z.record(ref('counter in this book'), z.int()).optional().describe('Added to the counters.');

export const outcome = schemaOf<Outcome>()(z.strictObject({ effects, ...grants, nextScene: target }));

export const option = schemaOf<Option>()(
  z.strictObject({
    id: ownId,
    label: prose,
    note: prose.optional(),
    if: condition.optional().describe('Hidden unless this holds.'),
    needs: condition.optional().describe('Shown, but closed, unless this holds.'),
    lacks: prose.optional().describe('What a closed choice says is missing.'),
    effects,
    relies,
    unless,
    ...grants,
  }),
);

export function withItsReason<Written extends Option>(schema: z.ZodType<Written>): z.ZodType<Written> {
  return schema.refine((it) => !it.needs === !it.lacks, { path: ['lacks'], error: '"needs" and "lacks" go together' });
}
