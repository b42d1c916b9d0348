import * as z from 'zod';
import type { Passage } from '../../engine/schema.ts';
import { aside } from './interactions/aside.ts';
import { askOf } from './interactions/ask.ts';
import { replyOf } from './interactions/reply.ts';
import { blockOf, line } from './line.ts';

/** Everything that may stand among a scene's lines. A part that holds passages of its own is given this schema. */
export const passage: z.ZodType<Passage> = z.lazy(() =>
  z.array(z.union([line, blockOf(passage), replyOf(passage), aside, askOf(passage)])).min(1),
);
