import * as z from 'zod';
import type { Input } from '../../../engine/interactions/input.ts';
import { declares, phrase, prose, schemaOf } from '../fields.ts';
import { withRole } from '../roles.ts';
import type { KindRules } from './kind.ts';

export const input: KindRules<Input> = {
  schema: ({ nextScene }) =>
    schemaOf<Input>()(
      z.strictObject({
        variable: declares('typed variable'),
        maxLength: z.int().positive(),
        label: prose,
        placeholder: prose.optional(),
        submit: prose,
        blank: prose.describe('The answer to blank input.'),
        derive: z
          .record(declares('variable typed in this book or one it inherits'), withRole(phrase, { prose: 'derived' }))
          .optional()
          .describe('Further variables, such as "wand": "{power} wand".'),
        nextScene,
      }),
    ),
};
