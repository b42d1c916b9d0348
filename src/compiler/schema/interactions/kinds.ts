/** Where each way to answer is plugged into the compiler. */

import type { Askable } from '../../../engine/interactions/kinds.ts';
import type { Question } from '../../../engine/interactions/question.ts';
import { lookUp } from '../../../engine/story.ts';
import { TO_A_SCENE } from '../outcome.ts';
import { present } from './evidence.ts';
import { input } from './input.ts';
import type { KindRules } from './kind.ts';
import { search } from './search.ts';
import { sentence } from './sentence.ts';
import { testimony } from './testimony.ts';

export const KINDS: { [Name in keyof Askable]: KindRules<Askable[Name]> } = {
  input,
  present,
  sentence,
  search,
  testimony,
};

/** Those that may also close a scene, as one of its own fields. */
export const closingFields = {
  input: input.schema(TO_A_SCENE).optional(),
  present: present.schema(TO_A_SCENE).optional(),
  sentence: sentence.schema(TO_A_SCENE).optional(),
};

/** The rules that go with a question's `spec`. */
export function rulesOf({ kind }: Question): Partial<KindRules<unknown>> {
  return lookUp<KindRules<unknown>>(KINDS, kind) ?? {};
}
