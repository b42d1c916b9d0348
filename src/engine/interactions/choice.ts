/** Up to four ways out of a scene. */
import type { Option, Outcome } from '../schema.ts';
import { fillText } from '../text.ts';
import { offersOf, type Question, takeNamed, type Way } from './question.ts';

export type Choice = Option & Outcome;

export interface Choices {
  choices: Choice[];
  timeLimit?: number;
  timeoutChoiceId?: string;
}

/** A list of labelled options, at the end of a scene or among its lines. */
export function optionsQuestion(field: string, options: (Option & Pick<Way, 'lines' | 'nextScene'>)[]): Question {
  const ask = (ways: Way[]): Question => ({
    waiting: 'choice',
    field,
    texts: [],
    ways,
    take: (state, move) => (move.type === 'choose' ? takeNamed(ways, move.choice, state) : { refusal: 'notOffered' }),
    tell(after, move) {
      const label = ways.find(({ id }) => id === (move ? move.type === 'choose' && move.choice : after.via))?.label;
      return label ? fillText(label, after.variables) : null;
    },
    rescue(state) {
      const shown = offersOf(this, state, false).map(({ way }) => way);
      const opened = (shown.length > 0 ? shown : ways).map((way) => ({ ...way, if: undefined, needs: undefined }));
      return { ...ask(opened), inline: this.inline };
    },
  });
  return ask(
    options.map((it) => ({
      ...it,
      field: `${field}[${it.id}]`,
      gives: it,
      move: () => ({ type: 'choose', choice: it.id }),
    })),
  );
}

export function choiceQuestion({ choices, timeLimit, timeoutChoiceId }: Choices): Question {
  const timeout = timeLimit && timeoutChoiceId ? { way: timeoutChoiceId, seconds: timeLimit } : undefined;
  return { ...optionsQuestion('choices', choices), timeout };
}
