import * as z from 'zod';
import type { WrittenScene } from '../../engine/schema.ts';
import { target } from './condition.ts';
import { color, id, phrase, prose, ref, schemaOf } from './fields.ts';
import { choiceFields } from './interactions/choice.ts';
import { closingFields } from './interactions/kinds.ts';
import { cast, dress, marks, presence, scenery } from './line.ts';
import { passage } from './passage.ts';
import { withRole } from './roles.ts';

const SCENE_ENDS = ['choices', ...Object.keys(closingFields), 'nextScene', 'ending'];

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
      scenery,
      lines: passage,
      ...choiceFields,
      ...closingFields,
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
    .refine((it) => Object.entries(it).filter(([key, value]) => value && SCENE_ENDS.includes(key)).length === 1, {
      path: ['choices'],
      error: `A scene ends in exactly one of ${SCENE_ENDS.join(', ')}`,
    })
    .refine((it) => !it.hub || it.choices, { path: ['hub'], error: 'A hub has "choices"' })
    .refine((it) => !it.timeLimit === !it.timeoutChoiceId, {
      path: ['timeoutChoiceId'],
      error: '"timeLimit" and "timeoutChoiceId" go together',
    }),
);
