/** One piece of the evidence held, presented for good. */
import type { Outcome } from '../schema.ts';
import { lookUp, type Story } from '../story.ts';
import { nextQuestion } from './next.ts';
import { type Question, takeNamed, type Way } from './question.ts';

export interface Present {
  prompt: string;
  answers: (Outcome & { accepts: string[] })[];
  otherwise: Outcome;
}

/** Whether a piece of evidence is one that the question was asking for. */
export function isAccepted({ answers }: Present, evidence: string): boolean {
  return answers.some(({ accepts }) => accepts.includes(evidence));
}

export function presentQuestion(present: Present, story: Story): Question {
  const { prompt, answers, otherwise } = present;
  const wayFor = (evidence: string, outcome: Outcome, field: string): Way => ({
    id: evidence,
    field,
    if: { evidence: [evidence] },
    ifField: `${field}.accepts`,
    label: lookUp(story.evidence, evidence)?.name,
    gives: outcome,
    nextScene: outcome.nextScene,
    isFallback: outcome === otherwise,
    move: () => ({ type: 'present', evidence }),
  });
  const ways = [
    ...answers.flatMap((answer, index) => answer.accepts.map((id) => wayFor(id, answer, `present.answers[${index}]`))),
    ...Object.keys(story.evidence)
      .filter((id) => !isAccepted(present, id))
      .map((id) => wayFor(id, otherwise, 'present.otherwise')),
  ];
  return {
    waiting: 'evidence',
    field: 'present',
    texts: [prompt],
    ways,
    isFinal: true,
    take: (state, move) =>
      move.type === 'present' ? takeNamed(ways, move.evidence, state) : { refusal: 'notOffered' },
    tell: (after) => lookUp(story.evidence, after.via ?? '')?.name ?? null,
    rescue: () => nextQuestion(otherwise),
  };
}
