import * as z from 'zod';
import type { Choice } from '../../../engine/interactions/choice.ts';
import { target } from '../condition.ts';
import { id, schemaOf } from '../fields.ts';
import { option, withItsReason } from '../outcome.ts';

const choice = schemaOf<Choice>()(withItsReason(option.extend({ nextScene: target })));

export const choiceFields = {
  choices: z.array(choice).min(1).optional(),
  timeLimit: z.number().positive().optional().describe('Seconds to choose in.'),
  timeoutChoiceId: id.optional().describe('Taken when time runs out; offered only when timers are off.'),
};
