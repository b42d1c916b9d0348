import type * as z from 'zod';
import type { Move } from '../../../engine/interactions/question.ts';
import type { State } from '../../../engine/state.ts';
import type { Story } from '../../../engine/story.ts';
import type { Fault } from '../../story/problem.ts';
import type { Leads } from '../outcome.ts';

/** What the compiler needs to know about one way to answer. */
export interface KindRules<Spec> {
  schema(leads: Leads): z.ZodType<Spec>;
  /** What is wrong with it that its schema cannot see. Fields are counted from its own. */
  faults?(spec: Spec, story: Story): Fault[];
  /** Fills in what its author may leave out. */
  complete?(spec: Spec): void;
  /** What the player sees, for a transcript. Left out, that is its texts and its ways. */
  describe?(spec: Spec, story: Story, state: State): string[];
  /** The move that a route means by these ids, where no way has that name. */
  moveFor?(spec: Spec, ids: string[]): Move;
}
