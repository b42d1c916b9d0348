import * as z from 'zod';
import type { WrittenScene } from '../../engine/schema.ts';
import { target } from './condition.ts';
import { color, id, phrase, prose, ref, schemaOf } from './fields.ts';
import { choiceFields } from './interactions/choice.ts';
import { present } from './interactions/evidence.ts';
import { input } from './interactions/input.ts';
import { sentence } from './interactions/sentence.ts';
import { cast, dress, marks, presence } from './line.ts';
import { TO_A_SCENE } from './outcome.ts';
import { passage } from './passage.ts';
import { withRole } from './roles.ts';

const SCENE_ENDS = ['choices', 'input', 'present', 'sentence', 'nextScene', 'ending'] as const;

export const sceneSchema = schemaOf<WrittenScene>()(
  z
    .strictObject({
      formerIds: z.array(id).optional().describe('Earlier ids of this scene, so that old saves find it.'),
      chapter: withRole(phrase, { prose: 'plain', isShared: true, declares: 'chapter in this book' }),
      title: prose,
      caption: prose,
      bg: ref('setting'),
      bgm: ref('track').optional().describe("Defaults to the chapter's music, then the book's."),
      cast: cast.optional(),
      marks,
      presence,
      dress,
      lines: passage,
      ...choiceFields,
      input: input.schema(TO_A_SCENE).optional(),
      present: present.schema(TO_A_SCENE).optional(),
      sentence: sentence.schema(TO_A_SCENE).optional(),
      nextScene: target.optional(),
      ending: z
        .strictObject({
          label: prose,
          color,
          wants: prose.optional().describe('For its hint: the kind of answer that leads to it.'),
          picture: ref('setting').optional().describe('The setting that the gallery shows for this ending.'),
          sound: ref('sound').optional().describe('The closing phrase.'),
          credits: z.boolean().optional(),
        })
        .optional(),
    })
    .refine((it) => SCENE_ENDS.filter((end) => it[end]).length === 1, {
      path: ['choices'],
      error: `A scene ends in exactly one of ${SCENE_ENDS.join(', ')}`,
    })
    .refine((it) => !it.hub || it.choices, { path: ['hub'], error: 'A hub has "choices"' })
    .refine((it) => !it.timeLimit === !it.timeoutChoiceId, {
      path: ['timeoutChoiceId'],
      error: '"timeLimit" and "timeoutChoiceId" go together',
    }),
);
