/** The end of a scene that asks nothing. */
import type { Outcome } from '../schema.ts';
import { leadingTo, type Question, type Way } from './question.ts';

export function nextQuestion(outcome: Outcome): Question {
  const way: Way = { field: '', ...leadingTo(outcome), isFallback: true, move: () => ({ type: 'continue' }) };
  return {
    kind: 'next',
    spec: outcome,
    waiting: 'line',
    field: 'nextScene',
    texts: [],
    ways: [way],
    whenStuck: 'The scene cannot be left.',
    take: (_, move) => (move.type === 'continue' ? { way, reaction: { sound: 'page' } } : { refusal: 'notOffered' }),
    tell: () => null,
  };
}
