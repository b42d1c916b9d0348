/** One piece of the evidence held, presented for good. */
import type { Outcome } from '../schema.ts';
import { lookUp } from '../story.ts';
import { leadingTo, type Question, type QuestionLocation, type Reaction, takeNamed, type Way } from './question.ts';

export interface Present {
  prompt: string;
  /** One with `isRight: false` has its own way on, but is not what was asked for. */
  answers: (Outcome & { accepts: string[]; isRight?: boolean })[];
  otherwise: Outcome;
}

export function presentQuestion(present: Present, { story, ...where }: QuestionLocation): Question {
  const { prompt, answers, otherwise } = present;
  const nameOf = (evidence: string): string | undefined => lookUp(story.evidence, evidence)?.name;
  const answerTo = (evidence: string): Present['answers'][number] | undefined =>
    answers.find(({ accepts }) => accepts.includes(evidence));
  const wayFor = (evidence: string, outcome: Outcome, field: string): Way => ({
    id: evidence,
    field: `${where.field}.${field}`,
    if: { evidence: [evidence] },
    label: nameOf(evidence),
    ...leadingTo(outcome),
    isFallback: outcome === otherwise,
    move: () => ({ type: 'present', evidence }),
  });
  const ways = [
    ...answers.flatMap((answer, index) => answer.accepts.map((id) => wayFor(id, answer, `answers[${index}]`))),
    ...Object.keys(story.evidence)
      .filter((id) => !answerTo(id))
      .map((id) => wayFor(id, otherwise, 'otherwise')),
  ];
  const reactionTo = (evidence: string): Reaction => {
    const answer = answerTo(evidence);
    const verdict = answer ? (answer.isRight === false ? 'close' : 'right') : 'wrong';
    return {
      verdict,
      sound: verdict === 'right' ? 'proof' : 'noProof',
      spoken: [`${nameOf(evidence)}. `, { message: 'things.verdict', values: { verdict } }, '.'],
      evidence,
    };
  };
  return {
    ...where,
    kind: 'present',
    spec: present,
    waiting: 'evidence',
    texts: [prompt],
    ways,
    isFinal: true,
    whenStuck: 'No evidence is held, so none is offered.',
    take: (state, move) =>
      move.type === 'present'
        ? takeNamed(ways, move.evidence, state, reactionTo(move.evidence))
        : { refusal: 'notOffered' },
    tell: (after, move) => nameOf(move?.type === 'present' ? move.evidence : (after.via ?? '')) ?? null,
  };
}
