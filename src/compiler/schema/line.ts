import * as z from 'zod';
import type { Block, Line, Passage } from '../../engine/schema.ts';
import {
  EMOTIONS,
  GESTURES,
  LINE_EFFECTS,
  MAX_ON_STAGE,
  NONE,
  POSES,
  SHOTS,
  TOUCHES,
  TRANSITIONS,
} from '../../engine/vocabulary.ts';
import { condition } from './condition.ts';
import { id, ownId, phrase, prose, ref, refs, schemaOf } from './fields.ts';
import { gains, once, relies, unless } from './outcome.ts';
import { withRole } from './roles.ts';

const person = ref('character');
const name = z.string().min(1);

export const cast = refs('character').max(MAX_ON_STAGE).describe('Who stands in the picture, left to right.');
export const marks = z
  .record(person, name)
  .optional()
  .describe('Where people go: a mark such as "left" or "right near", a spot of the setting, or another person.');
export const dress = z
  .record(person, id)
  .optional()
  .describe('One of each person’s "outfits", or "none" for the usual.');
export const presence = z.record(person, z.number().min(0).max(1)).optional().describe('How much of someone is there.');
export const scenery = z.array(id).optional().describe('Facts for the painters, until another list is written.');

const directions = {
  shot: z.enum(SHOTS).optional(),
  subject: z
    .union([withRole(name, { refersTo: 'subject of a shot' }), z.tuple([id, id])])
    .optional()
    .describe('A person; two people; or, for a detail, a spot, a piece of evidence, an item or "<person>.hand".'),
  to: person.optional().describe('Whom the speaker addresses.'),
  transition: z.enum(TRANSITIONS).optional(),
  enter: z.record(person, id).optional().describe('Who walks on, from "left", "right" or a spot.'),
  exit: z.record(person, id).optional().describe('Who walks off, by "left", "right" or a spot.'),
  marks,
  gestures: z.record(person, z.enum(GESTURES)).optional(),
  presence,
  touch: z
    .record(person, z.union([z.tuple([z.enum(TOUCHES), id]), z.literal(NONE)]))
    .optional()
    .describe('What each does and to whom, such as ["embrace", "ada"], until it is "none".'),
  holds: z
    .record(person, ref('thing to hold'))
    .optional()
    .describe('A piece of evidence, an item, a prop or "wand", until it is "none".'),
  gives: z.record(person, person).optional().describe('To whom each hands what they hold.'),
  dress,
  scenery,
  back: z.record(person, z.boolean()).optional().describe('Who is seen from behind.'),
};

export const line = schemaOf<Line>()(
  z.strictObject({
    id: z.string({ error: 'A line needs an id: "npm run story:stamp" adds the missing ones' }).pipe(ownId),
    if: condition.optional(),
    speaker: person.optional(),
    text: withRole(phrase, { prose: 'line' }),
    emotion: z.enum(EMOTIONS).optional().describe("The speaker's; inferred from the text when left out."),
    pose: z.enum(POSES).optional().describe("The speaker's; follows from the emotion when left out."),
    offstage: z.boolean().optional().describe('The speaker is heard without joining the picture.'),
    cast: cast.optional(),
    moods: z.record(person, z.enum(EMOTIONS)).optional().describe('What others in the picture feel.'),
    poses: z.record(person, z.enum(POSES)).optional().describe('How others in the picture stand.'),
    bg: ref('setting').optional(),
    picture: ref('setting').optional().describe('A setting shown for this line alone. The stage waits as it was.'),
    caption: prose.optional(),
    bgm: ref('track').optional(),
    sound: ref('sound').optional(),
    effect: ref('effect')
      .optional()
      .describe(`${LINE_EFFECTS.join(', ')}, one from an effects.json, or "none".`),
    ...directions,
    relies,
    unless,
    once,
    ...gains,
  }),
);

export function blockOf(inner: z.ZodType<Passage>): z.ZodType<Block> {
  return z.strictObject({ if: condition, lines: inner, else: inner.optional() });
}

/** A line that can be read again and again, and so moves no counter. */
export const repeatableLine = line.omit({ effects: true, set: true });

/** Such lines and blocks alone: it asks nothing. */
export const plainPassage: z.ZodType<Passage> = z.lazy(() =>
  z.array(z.union([repeatableLine, blockOf(plainPassage)])).min(1),
);
