import * as z from 'zod';
import type { Present } from '../../../engine/interactions/evidence.ts';
import { prose, refs, schemaOf } from '../fields.ts';
import { outcome } from '../outcome.ts';

export const present = schemaOf<Present>()(
  z.strictObject({
    prompt: prose,
    answers: z.array(outcome.extend({ accepts: refs('piece of evidence').min(1) })).min(1),
    otherwise: outcome,
  }),
);
