/** The end of a scene that asks nothing. */
import type { Outcome } from '../schema.ts';
import type { Question, Way } from './question.ts';

export function nextQuestion(outcome: Outcome): Question {
  const way: Way = { field: '', gives: outcome, nextScene: outcome.nextScene, move: () => ({ type: 'continue' }) };
  return {
    waiting: 'line',
    field: 'nextScene',
    texts: [],
    ways: [way],
    take: (_, move) => (move.type === 'continue' ? { way } : { refusal: 'notOffered' }),
    tell: () => null,
  };
}
