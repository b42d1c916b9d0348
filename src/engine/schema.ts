/** The one schema for story files. The game imports only its types, so zod stays out of the download. */
import * as z from 'zod';
import { EMOTIONS, ICONS, LINE_EFFECTS, MAX_ON_STAGE, POSES } from './vocabulary.ts';

const id = z.string().regex(/^[A-Za-z0-9][\w-]*$/, 'An id is made of letters, digits, "-" and "_"');
const ids = z.array(id);
const oneOrMoreIds = z.union([id.transform((only) => [only]), ids.min(1)]);
const prose = z.string().trim().min(1);
const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'A color is written like "#ffd27a"');
const cast = ids.max(MAX_ON_STAGE).describe('Who stands in the picture, left to right.');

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
  visited: oneOrMoreIds.optional().describe('All these scenes were left earlier in this run.'),
  seenEnding: oneOrMoreIds.optional().describe('The player had seen all these endings when the run began.'),
};
export type ListTest = keyof typeof listTests;

export interface Condition extends Partial<Record<ListTest, string[]>> {
  counters?: Record<string, Range>;
  not?: Condition;
  any?: Condition[];
  all?: Condition[];
}

/** Authors name a counter as a key of its own; the engine gets them gathered under `counters`. */
function gatherCounters(written: Record<string, unknown>): Condition {
  const entries = Object.entries(written);
  const isTest = ([key]: [string, unknown]): boolean => key in listTests || ['not', 'any', 'all'].includes(key);
  const counters = entries.filter((entry) => !isTest(entry));
  const tests = Object.fromEntries(entries.filter(isTest));
  return (counters.length > 0 ? { ...tests, counters: Object.fromEntries(counters) } : tests) as Condition;
}

const condition: z.ZodType<Condition> = z.lazy(() =>
  z
    .object({
      ...listTests,
      not: condition.optional(),
      any: z.array(condition).min(1).optional(),
      all: z.array(condition).min(1).optional(),
    })
    .catchall(range)
    .transform(gatherCounters),
);

const target = z
  .union([id, z.array(z.strictObject({ if: condition.optional(), scene: id })).min(1)])
  .describe('A scene id, or a list of { if, scene } of which the first that holds is taken.');
export type Target = z.infer<typeof target>;

const grants = {
  introduces: ids.optional().describe('People and facts that the reader knows from here on.'),
  flags: ids.optional(),
  items: ids.optional(),
  spends: ids.optional().describe('Items that are used up.'),
  evidence: ids.optional(),
};
export type Grants = z.infer<z.ZodObject<typeof grants>>;

const relies = ids.optional().describe('People and facts that the reader must already know.');
const effects = z.record(id, z.int()).optional().describe('Added to the counters.');

const line = z.strictObject({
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
  relies,
  ...grants,
});
export type Line = z.infer<typeof line>;

/** A conditional passage. Its condition is tested once, before its first line. */
export interface Block {
  if: Condition;
  lines: Passage;
  else?: Passage;
}
export type Passage = (Line | Block)[];

const passage: z.ZodType<Passage> = z.lazy(() =>
  z.array(z.union([line, z.strictObject({ if: condition, lines: passage, else: passage.optional() })])).min(1),
);

const choice = z
  .strictObject({
    id,
    label: prose,
    note: prose.optional(),
    if: condition.optional().describe('Hidden unless this holds.'),
    needs: condition.optional().describe('Shown, but closed, unless this holds.'),
    lacks: prose.optional().describe('What a closed choice says is missing.'),
    effects,
    relies,
    ...grants,
    nextScene: target,
  })
  .refine((it) => !it.needs === !it.lacks, { path: ['lacks'], error: '"needs" and "lacks" go together' });
export type Choice = z.infer<typeof choice>;

const outcome = z.strictObject({ effects, ...grants, nextScene: target });
export type Outcome = z.infer<typeof outcome>;

const SCENE_ENDS = ['choices', 'input', 'present', 'nextScene', 'ending'] as const;

export const sceneSchema = z
  .strictObject({
    formerIds: ids.optional().describe('Earlier ids of this scene, so that old saves find it.'),
    chapter: prose,
    title: prose,
    caption: prose,
    bg: id,
    bgm: id.optional().describe("Defaults to the chapter's music, then the book's."),
    cast: cast.optional(),
    lines: passage,
    choices: z.array(choice).min(1).optional(),
    timeLimit: z.number().positive().optional().describe('Seconds to choose in.'),
    timeoutChoiceId: id.optional().describe('Taken when time runs out; offered only when timers are off.'),
    input: z
      .strictObject({
        variable: id,
        maxLength: z.int().positive(),
        label: prose,
        placeholder: prose.optional(),
        submit: prose,
        blank: prose.describe('The answer to blank input.'),
        derive: z.record(id, prose).optional().describe('Further variables, such as "wand": "{power} wand".'),
        nextScene: target,
      })
      .optional(),
    present: z
      .strictObject({
        prompt: prose,
        answers: z.array(outcome.extend({ accepts: ids.min(1) })).min(1),
        otherwise: outcome,
      })
      .optional(),
    nextScene: target.optional(),
    ending: z
      .strictObject({
        label: prose,
        color,
        picture: id.optional().describe('The setting that the gallery shows for this ending.'),
        sound: id.optional().describe('The closing phrase.'),
        credits: z.boolean().optional(),
      })
      .optional(),
  })
  .refine((it) => SCENE_ENDS.filter((end) => it[end]).length === 1, {
    path: ['choices'],
    error: `A scene ends in exactly one of ${SCENE_ENDS.join(', ')}`,
  })
  .refine((it) => !it.timeLimit === !it.timeoutChoiceId, {
    path: ['timeoutChoiceId'],
    error: '"timeLimit" and "timeoutChoiceId" go together',
  });

export const bookSchema = z.strictObject({
  title: prose,
  order: z.int(),
  blurb: prose,
  start: target,
  bgm: id,
  chapterMusic: z.record(prose, id).optional(),
  length: z.int().positive().describe('How many steps fill the progress bar.'),
  opensAfter: z.strictObject({ endings: ids.min(1).describe('Any one of these.'), hint: prose }).optional(),
  inherits: ids.optional().describe('Books whose last finished run lends its typed variables and its ending.'),
  knows: ids.optional().describe('People and facts known from the first line.'),
  magic: id.optional().describe('The variable whose words color the magic. Wands are drawn once it is set.'),
  counters: z.record(
    id,
    z.strictObject({
      label: prose,
      hidden: z.boolean().optional(),
      with: prose.describe('Whom it concerns, for the casebook.'),
      up: prose.describe('A rise, in words.'),
      down: prose.describe('A fall, in words.'),
    }),
  ),
});

const keepsake = z.strictObject({ name: prose, icon: z.enum(ICONS), note: prose });

/** A file of one of these names, in story/ or in a book's folder, adds to that catalogue. */
export const catalogueSchemas = {
  characters: z.strictObject({
    name: prose,
    color,
    about: prose.optional().describe('For the casebook; a voice without it is not listed there.'),
    figure: id.optional().describe('A look in src/art/figures; a voice has none.'),
    hero: z.boolean().optional().describe('The one whose wand shows the typed power.'),
    names: z.array(prose).optional().describe('Words that count as naming this person in the text.'),
  }),
  backgrounds: z.strictObject({
    label: prose,
    description: prose,
    composed: z.boolean().optional().describe('Its people are painted in, so no cast stands before it.'),
  }),
  tracks: z.strictObject({ title: prose, description: prose }),
  sounds: z.strictObject({
    description: prose,
    ducks: z.boolean().optional().describe('The music gives way while it plays. For a long sound that is heard once.'),
  }),
  evidence: keepsake,
  items: keepsake,
  achievements: z.strictObject({
    title: prose,
    description: prose,
    icon: z.enum(ICONS),
    secret: z.boolean().optional(),
    when: z.union([
      z.strictObject({ scenes: ids.min(1) }),
      z.strictObject({ endings: ids.min(1) }),
      z.strictObject({ evidence: ids.min(1) }),
      z.strictObject({ every: z.enum(['scenes', 'frames', 'endings', 'evidence']), book: id.optional() }),
      z.strictObject({ at: id, if: condition }),
      z.strictObject({ typed: id, words: z.array(prose).min(1) }),
    ]),
  }),
};

export function fileOf<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<typeof id, Entry> {
  return z.record(id, entry);
}
