import * as z from 'zod';
import { piecesOf, type Sentence, wordsFor, wordText } from '../../../engine/interactions/sentence.ts';
import { lookUp } from '../../../engine/story.ts';
import { type Fault, nearMiss } from '../../story/problem.ts';
import { condition, hints } from '../condition.ts';
import { declares, FLAG, id, oneOrMoreRefs, ownId, prose, ref, schemaOf } from '../fields.ts';
import { plainPassage } from '../line.ts';
import { gains, type Leads } from '../outcome.ts';
import { withRole } from '../roles.ts';
import type { KindRules } from './kind.ts';

const match = { words: z.record(id, oneOrMoreRefs('word')), if: condition.optional() };

function schema(leads: Leads): z.ZodType<Sentence> {
  const outcome = z.strictObject({ ...gains, ...leads });
  const isTrue = z.boolean().optional().describe('False for a way on that is not stamped true.');
  return schemaOf<Sentence>()(
    z.strictObject({
      notice: prose.optional().describe('The same with nobody in it, shown above.'),
      prompt: prose,
      text: prose.describe('The sentence, with each blank written like [who].'),
      case: ref('case').optional().describe('Its clues are shown beside it, and its places can be searched.'),
      panel: z.boolean().optional().describe('It is a step toward a true sentence, and not one itself.'),
      blanks: z.record(
        id,
        z.strictObject({ label: prose, words: z.array(withRole(id, { refersTo: 'word', hasForms: true })).min(1) }),
      ),
      truths: z.array(outcome.extend({ id: ownId, ...match, isTrue })).min(1),
      mistakes: z
        .array(z.strictObject({ ...match, lines: plainPassage }))
        .optional()
        .describe('Wrong fillings with an answer of their own. The first that matches is read.'),
      hints,
      slips: z.array(declares(FLAG)).optional().describe('Flags that any wrong try or hint sets.'),
      leave: outcome.optional().describe('Lets the player go on without saying it.'),
    }),
  );
}

/** Its text, blanks and fillings must agree. */
function sentenceFaults(sentence: Sentence): Fault[] {
  const { blanks, truths, mistakes = [] } = sentence;
  const names = Object.keys(blanks);
  const written = piecesOf(sentence).flatMap((piece) => ('blank' in piece ? [piece.blank] : []));
  const stray = (field: string, name: string): Fault => ({
    field,
    message: `"${name}" is not one of its blanks.${nearMiss(name, names)}`,
  });
  const inPattern = (field: string, pattern: Record<string, string[]>): Fault[] =>
    Object.entries(pattern).flatMap(([name, words]) => {
      const offered = lookUp(blanks, name)?.words;
      if (!offered) return [stray(field, name)];
      return words
        .filter((word) => !offered.includes(word))
        .map((word) => ({
          field,
          message: `"${word}" is not a word of the blank "${name}".${nearMiss(word, offered)}`,
        }));
    });
  return [
    ...written.filter((name) => !names.includes(name)).map((name) => stray('text', name)),
    ...names
      .filter((name) => written.filter((it) => it === name).length !== 1)
      .map((name) => ({ field: 'text', message: `Write [${name}] in it exactly once.` })),
    ...truths.flatMap(({ id, words }) => inPattern(`truths[${id}].words`, words)),
    ...mistakes.flatMap(({ words }, index) => inPattern(`mistakes[${index}].words`, words)),
  ];
}

export const sentence: KindRules<Sentence> = {
  schema,
  faults: sentenceFaults,
  describe(spec, story, state) {
    const blanks = piecesOf(spec).flatMap((piece) => {
      if (!('blank' in piece)) return [];
      const words = wordsFor(spec, piece.blank, state).map((word) => wordText(story, spec, piece.blank, word));
      return [`    ${piece.blank}: ${words.sort((a, b) => a.localeCompare(b)).join(' / ')}`];
    });
    return [...(spec.notice ? [spec.notice] : []), spec.prompt, `  ${spec.text}`, ...blanks];
  },
  moveFor: ({ blanks }, ids) => ({
    type: 'say',
    words: Object.fromEntries(Object.keys(blanks).map((blank, index) => [blank, ids[index] ?? ''])),
  }),
};
