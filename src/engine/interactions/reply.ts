/** A decision among the lines. Each option has lines of its own, and then the scene goes on. */
import type * as z from 'zod';
import type { Grammar, Option, Passage } from '../schema.ts';
import { optionsQuestion, withItsReason } from './choice.ts';
import type { Question } from './question.ts';

export interface Reply {
  reply: string;
  options: (Option & { lines: Passage })[];
}

export function replySchema({ z, id, option, passage }: Grammar): z.ZodType<Reply> {
  return z.strictObject({ reply: id, options: z.array(withItsReason(option.extend({ lines: passage }))).min(1) });
}

export function replyQuestion({ reply, options }: Reply): Question {
  return { ...optionsQuestion(`lines[${reply}].options`, options), inline: reply };
}
