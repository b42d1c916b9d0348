import * as z from 'zod';
import type { Reply } from '../../../engine/interactions/reply.ts';
import type { Passage } from '../../../engine/schema.ts';
import { ownId, schemaOf } from '../fields.ts';
import { option, withItsReason } from '../outcome.ts';

export function replyOf(passage: z.ZodType<Passage>): z.ZodType<Reply> {
  return schemaOf<Reply>()(
    z.strictObject({ reply: ownId, options: z.array(withItsReason(option.extend({ lines: passage }))).min(1) }),
  );
}
