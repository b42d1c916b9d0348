/** A word or two that the player types. */
import type { Target } from '../schema.ts';
import { lookUp } from '../story.ts';
import { cleanTyped, deriveText, graphemes } from '../text.ts';
import type { Question, QuestionLocation, Way } from './question.ts';

export interface Input {
  variable: string;
  maxLength: number;
  label: string;
  placeholder?: string;
  submit: string;
  blank: string;
  derive?: Record<string, string>;
  nextScene?: Target;
}

export function inputQuestion(input: Input, { field, inline }: QuestionLocation): Question {
  const { variable, maxLength, derive = {}, nextScene } = input;
  const way: Way = {
    field,
    gives: {},
    nextScene,
    isFallback: true,
    move: (_, typed) => ({ type: 'submit', text: graphemes(typed).slice(0, maxLength).join('') }),
  };
  return {
    kind: 'input',
    spec: input,
    waiting: 'input',
    field,
    inline,
    texts: [input.label, input.submit, input.blank, ...(input.placeholder ? [input.placeholder] : [])],
    ways: [way],
    sets: { [variable]: '', ...derive },
    whenStuck: 'Nothing can be typed.',
    take(state, move) {
      if (move.type !== 'submit') return { refusal: 'notOffered' };
      const typed = cleanTyped(move.text, maxLength);
      if ('refusal' in typed) return typed;
      const variables = { ...state.variables, [variable]: typed.value };
      for (const [name, template] of Object.entries(derive)) variables[name] = deriveText(template, variables);
      return { way, variables, reaction: { sound: 'page' } };
    },
    tell: (after) => lookUp(after.variables, variable) ?? null,
  };
}
