import * as z from 'zod';
import { type Testimony, testimonyStateOf } from '../../../engine/interactions/testimony.ts';
import type { Passage } from '../../../engine/schema.ts';
import { lookUp, type Story } from '../../../engine/story.ts';
import type { Fault } from '../../story/problem.ts';
import { hints } from '../condition.ts';
import { ownId, prose, ref, refs, schemaOf } from '../fields.ts';
import { blockOf, line, plainPassage, repeatableLine } from '../line.ts';
import { gains, type Leads } from '../outcome.ts';
import type { KindRules } from './kind.ts';
import { replyOf } from './reply.ts';

/** It may hold replies, but no question that keeps numbers of its own: the testimony's are still in use. */
const talk: z.ZodType<Passage> = z.lazy(() => z.array(z.union([line, blockOf(talk), replyOf(talk)])).min(1));
const accepts = refs('piece of evidence').min(1);

const statement = repeatableLine.omit({ once: true }).extend({
  press: plainPassage,
  hits: z
    .array(
      z.strictObject({
        accepts,
        rewritten: prose.describe('With its subject in it.'),
        ...gains,
        lines: talk.optional(),
      }),
    )
    .optional()
    .describe('Evidence that breaks it, and so ends the round.'),
  misses: z
    .array(z.strictObject({ accepts, lines: plainPassage, free: z.boolean().optional().describe('It costs nothing.') }))
    .optional()
    .describe('Near misses with an answer of their own.'),
});

const round = z.strictObject({
  id: ownId,
  title: prose,
  witness: ref('character').optional(),
  bgm: ref('track').optional(),
  statements: z.array(statement).min(1),
  hints,
});

function schema(leads: Leads): z.ZodType<Testimony> {
  const outcome = z.strictObject({ ...gains, ...leads });
  return schemaOf<Testimony>()(
    z.strictObject({
      witness: ref('character'),
      cases: refs('case').min(1).optional().describe('Only their evidence can be presented.'),
      patience: z.int().min(1).max(9).describe('So many wrong presentations lose it.'),
      gauge: z.enum(['candle', 'clock', 'face']),
      rounds: z.array(round).min(1),
      wrong: plainPassage,
      won: outcome,
      lost: outcome,
      leave: outcome.optional(),
    }),
  );
}

function faults({ rounds, cases }: Testimony, story: Story): Fault[] {
  return rounds.flatMap(({ id, statements }) => {
    const field = `rounds[${id}]`;
    const accepted = statements.map(({ hits = [], misses = [] }) => [...hits, ...misses].flatMap((it) => it.accepts));
    const always = accepted.filter((_, index) => !statements[index]?.if);
    const pieces = [...new Set(accepted.flat())].filter((piece) => lookUp(story.evidence, piece));
    const outside = pieces.filter((piece) => cases && !cases.includes(story.evidence[piece]?.case ?? ''));
    // The proof takes it that a wrong presentation is always possible.
    const neverWrong = pieces.filter((piece) => always.every((it) => it.includes(piece)));
    return [
      ...outside.map((piece) => ({
        field,
        message: `"${piece}" is in none of its "cases", so it cannot be presented.`,
      })),
      ...neverWrong.slice(0, 1).map((piece) => ({
        field,
        message: `"${piece}" must be plain wrong against some statement that has no "if".`,
      })),
    ];
  });
}

export const testimony: KindRules<Testimony> = {
  schema,
  faults,
  complete({ rounds, witness }) {
    for (const { statements, bgm, witness: own = witness } of rounds) {
      for (const it of statements) Object.assign(it, { speaker: it.speaker ?? own }, bgm && { bgm: it.bgm ?? bgm });
    }
  },
  describe(spec, story, state) {
    const standing = testimonyStateOf(story, spec, state);
    if (!standing) return [];
    const { round, patienceLeft, statements, evidence } = standing;
    return [
      `Testimony: ${round.title} (patience ${patienceLeft})`,
      ...statements.map(({ statement: { id, text } }) => `  - ${text} [${id}]`),
      `    To present: ${evidence.map((id) => `${story.evidence[id]?.name} [${id}]`).join(' / ')}`,
    ];
  },
  moveFor: (_, [statement = '', evidence]) =>
    evidence ? { type: 'challenge', statement, evidence } : { type: 'press', statement },
};
