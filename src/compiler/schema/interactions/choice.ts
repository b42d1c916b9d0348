import * as z from 'zod';
import type { Choice } from '../../../engine/interactions/choice.ts';
import { condition, target } from '../condition.ts';
import { id, ref, schemaOf } from '../fields.ts';
import { option, withItsReason } from '../outcome.ts';

const mark = z.enum(['ending', 'time']).optional().describe('Warns that it leads to an ending, or that weeks pass.');
const choice = schemaOf<Choice>()(withItsReason(option.extend({ nextScene: target, mark })));

export const choiceFields = {
  choices: z.array(choice).min(1).optional(),
  hub: z
    .strictObject({
      pick: z.int().positive(),
      // biome-ignore lint/suspicious/noThenProperty: it is a scene's id, which no promise would call
      then: ref('scene in this book'),
      alsoTaken: z.array(condition).optional().describe('Each that holds uses up a pick too.'),
    })
    .optional()
    .describe('Each choice comes once. When so many are taken, a way to this scene leads to "then" instead.'),
  timeLimit: z.number().positive().optional().describe('Seconds to choose in.'),
  timeoutChoiceId: id.optional().describe('Taken when time runs out; offered only when timers are off.'),
};
