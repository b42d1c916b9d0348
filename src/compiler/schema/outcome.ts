/** What reading a line or giving an answer does. */
import * as z from 'zod';
import type { Option, Passage, Target } from '../../engine/schema.ts';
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
const counterValues = z.record(ref('counter in this book'), z.int()).optional();
export const counterChanges = {
  effects: counterValues.describe('Added to the counters.'),
  set: counterValues.describe('The counters’ new values.'),
};
export const once = z
  .union([z.boolean(), declares(FLAG)])
  .optional()
  .describe('It comes once a run: true, or the name of the flag that records it.');

/** Where a question's answers go: to another scene at a scene's end, and to lines of their own among the lines. */
export interface Leads {
  nextScene: z.ZodType<Target | undefined>;
  lines: z.ZodType<Passage | undefined>;
}

export const TO_A_SCENE: Leads = {
  nextScene: target,
  lines: z.never({ error: 'At a scene’s end an answer has a "nextScene", and no lines' }).optional(),
};

export function toLines(passage: z.ZodType<Passage>): Leads {
  return {
    nextScene: z.never({ error: 'Among the lines an answer has "lines", and the scene goes on' }).optional(),
    lines: passage.optional(),
  };
}

export const gains = { ...counterChanges, ...grants };

export const option = schemaOf<Option>()(
  z.strictObject({
    id: ownId,
    label: prose,
    note: prose.optional(),
    if: condition.optional().describe('Hidden unless this holds.'),
    needs: condition.optional().describe('Shown, but closed, unless this holds.'),
    lacks: prose.optional().describe('What a closed choice says is missing.'),
    once,
    ...counterChanges,
    relies,
    unless,
    ...grants,
  }),
);

export function withItsReason<Written extends Option>(schema: z.ZodType<Written>): z.ZodType<Written> {
  return schema.refine((it) => !it.needs === !it.lacks, { path: ['lacks'], error: '"needs" and "lacks" go together' });
}
