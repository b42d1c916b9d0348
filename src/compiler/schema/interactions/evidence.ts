import * as z from 'zod';
import type { Present } from '../../../engine/interactions/evidence.ts';
import { prose, refs, schemaOf } from '../fields.ts';
import { gains } from '../outcome.ts';
import type { KindRules } from './kind.ts';

export const present: KindRules<Present> = {
  schema(leads) {
    const outcome = z.strictObject({ ...gains, ...leads });
    const answer = outcome.extend({
      accepts: refs('piece of evidence').min(1),
      isRight: z.boolean().optional().describe('False for one that is answered, but is not what was asked for.'),
    });
    return schemaOf<Present>()(z.strictObject({ prompt: prose, answers: z.array(answer).min(1), otherwise: outcome }));
  },
};
