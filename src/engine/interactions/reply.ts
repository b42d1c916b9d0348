/** A decision among the lines. Each option has lines of its own, and then the scene goes on. */
import type { Option, Passage } from '../schema.ts';
import { optionsQuestion } from './choice.ts';
import type { Question } from './question.ts';

export interface Reply {
  reply: string;
  options: (Option & { lines: Passage })[];
}

export function replyQuestion({ reply, options }: Reply): Question {
  return { ...optionsQuestion(`lines[${reply}].options`, options), inline: reply };
}
