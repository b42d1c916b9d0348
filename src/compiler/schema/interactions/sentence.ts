import * as z from 'zod';
import type { Sentence } from '../../../engine/interactions/sentence.ts';
import { condition } from '../condition.ts';
import { id, oneOrMoreRefs, ownId, prose, schemaOf } from '../fields.ts';
import { plainPassage } from '../line.ts';
import { outcome } from '../outcome.ts';
import { withRole } from '../roles.ts';

const match = { words: z.record(id, oneOrMoreRefs('word')), if: condition.optional() };

export const sentence = schemaOf<Sentence>()(
  z.strictObject({
    notice: prose.optional().describe('The same with nobody in it, shown above.'),
    prompt: prose,
    text: prose.describe('The sentence, with each blank written like [who].'),
    blanks: z.record(
      id,
      z.strictObject({ label: prose, words: z.array(withRole(id, { refersTo: 'word', hasForms: true })).min(1) }),
    ),
    truths: z.array(outcome.extend({ id: ownId, ...match })).min(1),
    mistakes: z
      .array(z.strictObject({ ...match, lines: plainPassage }))
      .optional()
      .describe('Wrong fillings with an answer of their own. The first that matches is read.'),
    hints: z.array(prose).length(3).describe('Where to look, what to compare, and the answer.'),
    leave: outcome.optional().describe('Lets the player go on without saying it.'),
  }),
);
