/** Up to four ways out of a scene. */
import { holds } from '../conditions.ts';
import type { Condition, Option, Target } from '../schema.ts';
import type { State } from '../state.ts';
import { fillText } from '../text.ts';
import { type Question, takeNamed, type Way } from './question.ts';

export type Choice = Option & { nextScene: Target; mark?: Way['mark'] };

/** A scene that the player comes back to until so many of its choices have been taken. */
export interface Hub {
  pick: number;
  /** Where a way to the hub leads once they have. */
  then: string;
  /** Each that holds uses up a pick. The compiler adds one for each choice. */
  alsoTaken?: Condition[];
}

export interface Choices {
  choices: Choice[];
  hub?: Hub;
  timeLimit?: number;
  timeoutChoiceId?: string;
}

export function picksLeft({ pick, alsoTaken = [] }: Hub, state: State): number {
  return Math.max(0, pick - alsoTaken.filter((taken) => holds(taken, state)).length);
}

/** A list of labelled options, at the end of a scene or among its lines. */
export function optionsQuestion(field: string, options: (Option & Pick<Way, 'lines' | 'nextScene'>)[]): Question {
  const ways = options.map(
    (it): Way => ({ ...it, field: `${field}[${it.id}]`, gives: it, move: () => ({ type: 'choose', choice: it.id }) }),
  );
  return {
    kind: 'choices',
    spec: { choices: options },
    waiting: 'choice',
    field,
    texts: [],
    ways,
    isListed: true,
    whenStuck: 'No choice is open.',
    take: (state, move) =>
      move.type === 'choose' ? takeNamed(ways, move.choice, state, { sound: 'choice' }) : { refusal: 'notOffered' },
    tell(after, move) {
      const label = ways.find(({ id }) => id === (move ? move.type === 'choose' && move.choice : after.via))?.label;
      return label ? fillText(label, after) : null;
    },
  };
}

export function choiceQuestion({ choices, timeLimit, timeoutChoiceId }: Choices): Question {
  const timeout = timeLimit && timeoutChoiceId ? { way: timeoutChoiceId, seconds: timeLimit } : undefined;
  return { ...optionsQuestion('choices', choices), timeout };
}
