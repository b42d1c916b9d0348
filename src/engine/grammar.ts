/** The parts that story files are made of. The game imports only their types, so zod stays out of the download. */
import * as z from 'zod';
import { EMOTIONS, GESTURES, LINE_EFFECTS, MAX_ON_STAGE, POSES, SHOTS, TRANSITIONS } from './vocabulary.ts';

export { z };

export const id = z.string().regex(/^[A-Za-z0-9][\w-]*$/, 'An id is made of letters, digits, "-" and "_"');
export const ids = z.array(id);
export const oneOrMoreIds = z.union([id.transform((only) => [only]), ids.min(1)]);
export const prose = z.string().trim().min(1);
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'A color is written like "#ffd27a"');
export const cast = ids.max(MAX_ON_STAGE).describe('Who stands in the picture, left to right.');

const range = z
  .strictObject({ atLeast: z.int().optional(), atMost: z.int().optional() })
  .refine((it) => (it.atLeast ?? it.atMost) !== undefined, 'A counter is tested with "atLeast", "atMost" or both');
export type Range = z.infer<typeof range>;

const listTests = {
  via: oneOrMoreIds.optional().describe('The choice taken, or evidence presented, to get here is one of these.'),
  from: oneOrMoreIds.optional().describe('The scene before this one is one of these.'),
  lastEnding: oneOrMoreIds.optional().describe('The latest ending of an inherited book is one of these.'),
  knows: oneOrMoreIds.optional().describe('All these people and facts have been introduced.'),
  flag: oneOrMoreIds.optional().describe('All these flags are set.'),
  item: oneOrMoreIds.optional().describe('All these items are held.'),
  evidence: oneOrMoreIds.optional().describe('All this evidence is held.'),
  word: oneOrMoreIds.or(range).optional().describe('All these words are held.'),
  visited: oneOrMoreIds.optional().describe('All these scenes were left earlier in this run.'),
  seenEnding: oneOrMoreIds.optional().describe('The player had seen all these endings when the run began.'),
};
export type ListTest = keyof typeof listTests;

export interface Condition extends Partial<Record<ListTest, string[]>> {
  counters?: Record<string, Range>;
  /** By variable, words of which what was typed holds at least one. */
  typed?: Record<string, string[]>;
  not?: Condition;
  any?: Condition[];
  all?: Condition[];
}

/** Authors name a counter as a key of its own; the engine gets them gathered under `counters`. */
function gatherCounters(written: Record<string, unknown>): Condition {
  const entries = Object.entries(written);
  // A counter may have the name of a test that came later, such as "word".
  const isTest = ([key, value]: [string, unknown]): boolean =>
    (key in listTests || ['typed', 'not', 'any', 'all'].includes(key)) &&
    !(['word', 'typed'].includes(key) && range.safeParse(value).success);
  const counters = entries.filter((entry) => !isTest(entry));
  const tests = Object.fromEntries(entries.filter(isTest));
  return (counters.length > 0 ? { ...tests, counters: Object.fromEntries(counters) } : tests) as Condition;
}

export const condition: z.ZodType<Condition> = z.lazy(() =>
  z
    .object({
      ...listTests,
      typed: z
        .record(id, z.array(prose).min(1))
        .or(range)
        .optional()
        .describe('What was typed holds one of these words.'),
      not: condition.optional(),
      any: z.array(condition).min(1).optional(),
      all: z.array(condition).min(1).optional(),
    })
    .catchall(range)
    .transform(gatherCounters),
);

export const target = z
  .union([id, z.array(z.strictObject({ if: condition.optional(), scene: id })).min(1)])
  .describe('A scene id, or a list of { if, scene } of which the first that holds is taken.');
export type Target = z.infer<typeof target>;

export const grants = {
  introduces: ids.optional().describe('People and facts that the reader knows from here on.'),
  flags: ids.optional(),
  items: ids.optional(),
  spends: ids.optional().describe('Items that are used up.'),
  evidence: ids.optional(),
  words: ids.optional().describe('Words to fill sentences with.'),
};
export type Grants = z.infer<z.ZodObject<typeof grants>>;

export const relies = ids.optional().describe('People and facts that the reader must already know.');
export const unless = condition.optional().describe('The check fails if any play reads this while it holds.');
export const effects = z.record(id, z.int()).optional().describe('Added to the counters.');

const name = z.string().min(1);
export const marks = z
  .record(id, name)
  .optional()
  .describe('Where people go: a mark such as "left" or "right near", a spot of the setting, or another person.');

const directions = {
  shot: z.enum(SHOTS).optional(),
  subject: z
    .union([name, z.tuple([id, id])])
    .optional()
    .describe('A person; two people; or, for a detail, a spot, a piece of evidence, an item or "<person>.hand".'),
  to: id.optional().describe('Whom the speaker addresses.'),
  transition: z.enum(TRANSITIONS).optional(),
  enter: z.record(id, id).optional().describe('Who walks on, from "left", "right" or a spot.'),
  exit: z.record(id, id).optional().describe('Who walks off, by "left", "right" or a spot.'),
  marks,
  gestures: z.record(id, z.enum(GESTURES)).optional(),
  presence: z.record(id, z.number().min(0).max(1)).optional().describe('How much of someone is there.'),
};

export const line = z.strictObject({
  id: z.string({ error: 'A line needs an id: "npm run story:stamp" adds the missing ones' }).pipe(id),
  if: condition.optional(),
  speaker: id.optional(),
  text: prose,
  emotion: z.enum(EMOTIONS).optional().describe("The speaker's; inferred from the text when left out."),
  pose: z.enum(POSES).optional().describe("The speaker's; follows from the emotion when left out."),
  offstage: z.boolean().optional().describe('The speaker is heard without joining the picture.'),
  cast: cast.optional(),
  moods: z.record(id, z.enum(EMOTIONS)).optional().describe('What others in the picture feel.'),
  poses: z.record(id, z.enum(POSES)).optional().describe('How others in the picture stand.'),
  bg: id.optional(),
  caption: prose.optional(),
  bgm: id.optional(),
  sound: id.optional(),
  effect: z.enum(LINE_EFFECTS).optional(),
  ...directions,
  relies,
  unless,
  ...grants,
});
export type Line = z.infer<typeof line>;

/** Texts of which the first whose condition holds is shown. */
export const variants = z.array(z.strictObject({ if: condition.optional(), text: prose })).min(1);
export type Variants = z.infer<typeof variants>;

/** What taking a way out of a scene does. */
export const outcome = z.strictObject({ effects, ...grants, nextScene: target });
export type Outcome = z.infer<typeof outcome>;

/** What a choice and a reply's option have in common. */
export const option = z.strictObject({
  id,
  label: prose,
  note: prose.optional(),
  if: condition.optional().describe('Hidden unless this holds.'),
  needs: condition.optional().describe('Shown, but closed, unless this holds.'),
  lacks: prose.optional().describe('What a closed choice says is missing.'),
  effects,
  relies,
  unless,
  ...grants,
});
export type Option = z.infer<typeof option>;
