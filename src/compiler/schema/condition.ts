import * as z from 'zod';
import type { Condition, ListTest, Range, Target, Variants } from '../../engine/schema.ts';
import { FACT, FLAG, oneOrMoreRefs, prose, ref, typedWords } from './fields.ts';
import { type IdKind, withRole } from './roles.ts';

const isBounded = ({ atLeast, atMost }: Range): boolean => (atLeast ?? atMost) !== undefined;
const range = z
  .strictObject({ atLeast: z.int().optional(), atMost: z.int().optional() })
  .refine(isBounded, 'A counter is tested with "atLeast", "atMost" or both');

function listTest(kind: IdKind, meaning: string): z.ZodType<string[] | undefined> {
  return oneOrMoreRefs(kind).optional().describe(meaning);
}

const listTests: Record<ListTest, z.ZodType> = {
  via: listTest(
    'choice or evidence in this book',
    'The choice taken, or evidence presented, to get here is one of these.',
  ),
  from: listTest('scene in this book', 'The scene before this one is one of these.'),
  lastEnding: listTest('ending of an inherited book', 'The latest ending of an inherited book is one of these.'),
  knows: listTest(FACT, 'All these people and facts have been introduced.'),
  flag: listTest(FLAG, 'All these flags are set.'),
  item: listTest('item', 'All these items are held.'),
  evidence: listTest('piece of evidence', 'All this evidence is held.'),
  word: listTest('word', 'All these words are held.'),
  visited: listTest('scene in this book', 'All these scenes were left earlier in this run.'),
  seenEnding: listTest('ending', 'The player had seen all these endings when the run began.'),
};

export const condition: z.ZodType<Condition> = z.lazy(() => {
  const tests = {
    ...listTests,
    typed: z.record(ref('typed variable'), typedWords).optional().describe('What was typed holds one of these words.'),
    holds: listTest('named condition in this book', 'All these conditions of the book’s hold.'),
    howMany: z
      .strictObject({ of: z.array(condition).min(1), ...range.shape })
      .refine(isBounded, 'Give "atLeast", "atMost" or both')
      .optional()
      .describe('So many of these conditions hold.'),
    not: condition.optional(),
    any: z.array(condition).min(1).optional(),
    all: z.array(condition).min(1).optional(),
  };
  // Authors name a counter as a key of its own; the engine gets them gathered under `counters`.
  const gatherCounters = (written: object): Condition => {
    const entries = Object.entries(written);
    const counters = entries.filter(([key]) => !Object.hasOwn(tests, key));
    const rest = Object.fromEntries(entries.filter(([key]) => Object.hasOwn(tests, key)));
    return counters.length > 0 ? { ...rest, counters: Object.fromEntries(counters) } : rest;
  };
  // The role of a catch-all is that of its keys.
  const written = z.object(tests).catchall(withRole(range, { refersTo: 'counter in this book' }));
  return withRole(written, { isCondition: true }).transform(gatherCounters);
});

const scene = ref('scene in this book');

export const target: z.ZodType<Target> = z
  .union([scene, z.array(z.strictObject({ if: condition.optional(), scene })).min(1)])
  .describe('A scene id, or a list of { if, scene } of which the first that holds is taken.');

export const variants: z.ZodType<Variants> = z.array(z.strictObject({ if: condition.optional(), text: prose })).min(1);

export const hints = z
  .array(z.union([prose, variants]))
  .length(3)
  .describe('Where to look, what to compare, and the answer.');
