import * as z from 'zod';
import type { WrittenBook } from '../../engine/schema.ts';
import { EMOTIONS, ICONS } from '../../engine/vocabulary.ts';
import { condition, target } from './condition.ts';
import { declares, FACT, id, ownId, phrase, prose, ref, refs, schemaOf, sharedProse } from './fields.ts';
import { withRole } from './roles.ts';

const chapter = withRole(phrase, { refersTo: 'chapter in this book' });
const facts = z.array(declares(FACT));

export const bookSchema = schemaOf<WrittenBook>()(
  z.strictObject({
    title: prose,
    order: z.int(),
    blurb: prose,
    start: target,
    bgm: ref('track'),
    chapters: z
      .array(z.union([chapter, z.array(chapter)]))
      .optional()
      .describe('Every chapter, in order; alternatives share a list. Left out, they go by distance from the start.'),
    chapterMusic: z.record(chapter, ref('track')).optional(),
    length: z.int().positive().describe('How many steps fill the progress bar.'),
    opensAfter: z
      .strictObject({
        endings: refs('ending').min(1).optional().describe('Any one of these, read through.'),
        scenes: refs('scene')
          .min(1)
          .optional()
          .describe('Or any one of these, reached. It then takes what was typed last.'),
        hint: prose,
        offer: prose.optional().describe('Said on a card that offers this book at the end of those scenes.'),
      })
      .refine((it) => it.endings || it.scenes, { error: 'It needs "endings" or "scenes"' })
      .optional(),
    card: z
      .strictObject({
        picture: ref('setting'),
        kind: prose.describe('What kind of game it is, in a line.'),
        minutes: z.int().positive().describe('How long one reading takes.'),
      })
      .optional()
      .describe('How the menu shows it.'),
    laterStart: z
      .strictObject({ scene: ref('scene in this book'), label: prose })
      .optional()
      .describe('Once it has been finished, its first scene offers to go straight to this one.'),
    inherits: refs('book')
      .optional()
      .describe('Books whose last finished run lends its typed variables and its ending.'),
    knows: facts.optional().describe('People and facts known from the first line.'),
    knowsAfter: z
      .record(ref('ending of an inherited book'), facts)
      .optional()
      .describe('More of them, by the latest ending of an inherited book.'),
    contradicts: z
      .array(z.strictObject({ words: z.array(phrase).min(1), if: condition }))
      .optional()
      .describe('Words that no line may hold while the condition does, unless it relies on a fact that it names.'),
    markup: z.boolean().optional().describe('Its lines use *emphasis*, and " | " for a pause.'),
    conditions: z
      .record(declares('named condition in this book'), condition)
      .optional()
      .describe('Conditions that others name with "holds".'),
    scenery: z.record(id, condition).optional().describe('Facts that the painters follow.'),
    dress: z
      .record(ref('character'), z.record(id, condition))
      .optional()
      .describe('For each person, the outfits that they wear while a condition holds.'),
    board: z
      .array(
        z.strictObject({
          id: ownId,
          label: prose,
          group: sharedProse.optional(),
          values: z
            .array(
              z.strictObject({
                if: condition.optional(),
                text: prose,
                emotion: z.enum(EMOTIONS).optional().describe('How the face looks.'),
                count: z.int().min(0).optional().describe('How many of the marks are filled.'),
                icon: z.enum(ICONS).optional().describe('Drawn in place of the text.'),
              }),
            )
            .min(1)
            .optional(),
          picksLeft: refs('scene in this book')
            .optional()
            .describe('Hubs: it shows the picks left in the present one.'),
          face: ref('character')
            .optional()
            .describe('Draws the standing as this person, with the emotion of its value.'),
          outOf: z.int().min(1).max(12).optional().describe('Draws the standing as this many marks.'),
          icon: z.enum(ICONS).optional().describe('The shape of those marks.'),
          all: z.boolean().optional().describe('Shows every value that holds, and not only the first.'),
          none: prose.optional().describe('Shown when no value holds.'),
        }),
      )
      .optional()
      .describe('Standings that the player can always see.'),
    magic: ref('variable typed in this book or one it inherits')
      .optional()
      .describe('The variable whose words color the magic. Wands are drawn once it is set.'),
    counters: z.record(
      declares('counter in this book'),
      z.strictObject({
        label: prose,
        hidden: z.boolean().optional(),
        with: prose.optional().describe('Whom it concerns, for the casebook.'),
        up: prose.optional().describe('A rise, in words.'),
        down: prose.optional().describe('A fall, in words.'),
      }),
    ),
  }),
);
