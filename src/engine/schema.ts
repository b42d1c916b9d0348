/** The one schema for story files. The game imports only its types, so zod stays out of the download. */
import * as grammar from './grammar.ts';
import {
  type Condition,
  cast,
  color,
  condition,
  id,
  ids,
  type Line,
  line,
  marks,
  prose,
  target,
  variants,
  z,
} from './grammar.ts';
import { type Aside, asideSchema } from './interactions/aside.ts';
import { choiceFields } from './interactions/choice.ts';
import { presentSchema } from './interactions/evidence.ts';
import { inputSchema } from './interactions/input.ts';
import { type Reply, replySchema } from './interactions/reply.ts';
import { sentenceSchema } from './interactions/sentence.ts';
import { EMOTIONS, ICONS, WORD_KINDS } from './vocabulary.ts';

export type { Condition, Grants, Line, ListTest, Option, Outcome, Range, Target, Variants } from './grammar.ts';

/** A conditional passage. Its condition is tested once, before its first line. */
export interface Block {
  if: Condition;
  lines: Passage;
  else?: Passage;
}
export type Part = Line | Block | Reply | Aside;
export type Passage = Part[];

/** What an interaction builds its schema from. It is handed in, so that the interaction's file needs no zod. */
export type Grammar = typeof grammar & {
  passage: z.ZodType<Passage>;
  /** Lines and blocks alone: it asks nothing. */
  plainPassage: z.ZodType<Passage>;
};

function blockOf(inner: z.ZodType<Passage>): z.ZodType<Block> {
  return z.strictObject({ if: condition, lines: inner, else: inner.optional() });
}

const plainPassage: z.ZodType<Passage> = z.lazy(() => z.array(z.union([line, blockOf(plainPassage)])).min(1));
const passage: z.ZodType<Passage> = z.lazy(() =>
  z.array(z.union([line, blockOf(passage), replySchema(kit), asideSchema(kit)])).min(1),
);
const kit: Grammar = { ...grammar, passage, plainPassage };

const SCENE_ENDS = ['choices', 'input', 'present', 'sentence', 'nextScene', 'ending'] as const;

export const sceneSchema = z
  .strictObject({
    formerIds: ids.optional().describe('Earlier ids of this scene, so that old saves find it.'),
    chapter: prose,
    title: prose,
    caption: prose,
    bg: id,
    bgm: id.optional().describe("Defaults to the chapter's music, then the book's."),
    cast: cast.optional(),
    marks,
    lines: passage,
    ...choiceFields(kit),
    input: inputSchema(kit).optional(),
    present: presentSchema(kit).optional(),
    sentence: sentenceSchema(kit).optional(),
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
  chapters: z
    .array(z.union([prose, z.array(prose)]))
    .optional()
    .describe('Every chapter, in order; alternatives share a list. Left out, they go by distance from the start.'),
  chapterMusic: z.record(prose, id).optional(),
  length: z.int().positive().describe('How many steps fill the progress bar.'),
  opensAfter: z.strictObject({ endings: ids.min(1).describe('Any one of these.'), hint: prose }).optional(),
  inherits: ids.optional().describe('Books whose last finished run lends its typed variables and its ending.'),
  knows: ids.optional().describe('People and facts known from the first line.'),
  knowsAfter: z.record(id, ids).optional().describe('More of them, by the latest ending of an inherited book.'),
  contradicts: z
    .array(z.strictObject({ words: z.array(prose).min(1), if: condition }))
    .optional()
    .describe('Words that no line may hold while the condition does, unless it relies on a fact that it names.'),
  markup: z.boolean().optional().describe('Its lines use *emphasis*, and " | " for a pause.'),
  scenery: z.record(id, condition).optional().describe('Facts that the painters follow.'),
  board: z
    .array(
      z.strictObject({
        id,
        label: prose,
        group: prose.optional(),
        values: variants,
        all: z.boolean().optional().describe('Shows every value that holds, and not only the first.'),
        none: prose.optional().describe('Shown when no value holds.'),
      }),
    )
    .optional()
    .describe('Standings that the player can always see.'),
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

/** A file in the folder of the catalogue that names it. */
function ownFile(formats: string, error: string): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .regex(new RegExp(`\\.(${formats})$`, 'i'), error)
    .regex(/^(?![\\/]|[a-z]:|(.*[\\/])?\.\.[\\/])/i, 'The file must be in the book’s own folder')
    .overwrite((path) => path.replaceAll('\\', '/'));
}

const image = ownFile('png|webp|jpe?g', 'A picture is a PNG, WebP or JPEG file');
const file = ownFile('mp3|ogg', 'A recording is an MP3 or Ogg file').optional().describe('Its recording.');
const share = z.number().min(0).max(1, 'A position is a share of the image, from 0 to 1');
const position = z.tuple([share, share, share.optional()]);

const keepsake = z.strictObject({ name: prose, icon: z.enum(ICONS), note: prose, image: image.optional() });

/** A file of one of these names, in story/ or in a book's folder, adds to that catalogue. */
export const catalogueSchemas = {
  characters: z.strictObject({
    name: prose,
    color,
    about: z.union([prose, variants]).optional().describe('For the casebook; a voice without it is not listed there.'),
    figure: id.optional().describe('A look in src/art/figures; a voice has none.'),
    images: z
      .partialRecord(z.enum(EMOTIONS), image)
      .refine((images) => images.neutral, 'Give a "neutral" picture, which stands in for the emotions left out')
      .optional()
      .describe('A picture for each emotion, facing right, in place of a figure.'),
    child: z.boolean().optional().describe('Its pictures stand as tall as a pupil, and not an adult.'),
    hero: z.boolean().optional().describe('The one whose wand shows the typed power.'),
    names: z.array(prose).optional().describe('Words that count as naming this person in the text.'),
  }),
  backgrounds: z.strictObject({
    label: prose,
    description: prose,
    composed: z.boolean().optional().describe('Its people are painted in, so no cast stands before it.'),
    image: image.optional().describe('A picture, in place of a painter.'),
    focus: position.optional().describe('The point of the image that a crop keeps, such as [0.3, 0.5].'),
    positions: z.record(id, position).optional().describe('Where each spot is in the image, and optionally its width.'),
    spots: z.record(id, prose).optional().describe('Things and places in the picture, each described.'),
    without: z.record(id, prose).optional().describe("Its description while one of the book's scenery facts holds."),
    ambience: id.optional().describe('The quiet bed of sound under it.'),
  }),
  tracks: z.strictObject({ title: prose, description: prose, file }),
  sounds: z.strictObject({
    description: prose,
    file,
    ducks: z.boolean().optional().describe('The music gives way while it plays. For a long sound that is heard once.'),
  }),
  evidence: keepsake.extend({ case: id.optional() }),
  items: keepsake,
  words: z.strictObject({
    text: prose.describe('As it stands in the middle of a sentence.'),
    kind: z.enum(WORD_KINDS),
    case: id.optional(),
  }),
  cases: z.strictObject({ name: prose, open: condition.describe('While this holds, the casebook puts it first.') }),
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
