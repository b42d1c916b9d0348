import * as z from 'zod';
import type { Aside } from '../../../engine/interactions/aside.ts';
import { condition } from '../condition.ts';
import { id, ownId, prose, ref, schemaOf } from '../fields.ts';
import { plainPassage } from '../line.ts';
import { once } from '../outcome.ts';

export const aside = schemaOf<Aside>()(
  z
    .strictObject({
      aside: ownId,
      label: prose,
      spot: id.optional().describe('The spot of the setting that its button lies over.'),
      person: ref('character').optional().describe('The person whom its button stands beside.'),
      shows: ref('piece of evidence or item')
        .optional()
        .describe('A piece of evidence or an item, pictured on its button.'),
      if: condition.optional().describe('It is on offer only while this holds.'),
      once,
      until: id.optional().describe('The line that withdraws it; otherwise it stays while the setting does.'),
      lines: plainPassage,
    })
    .refine((it) => !it.spot !== !it.person, { path: ['spot'], error: 'An aside has either a "spot" or a "person"' }),
);
