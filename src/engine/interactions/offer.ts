/** A question among the lines that the reader may pass by. Opened, it is that question, and Leave it closes it again. */
import { holds } from '../conditions.ts';
import type { Condition, Passage } from '../schema.ts';
import { fillText } from '../text.ts';
import type { AutomaticWay, Question, Way } from './question.ts';

export interface Offered {
  id: string;
  label: string;
  /** Read if it is passed by. */
  passed?: Passage;
}

const IS_OPEN: Condition = { progress: { isOpen: { atLeast: 1 } } };

function whileOpen<Inner extends AutomaticWay>(way: Inner): Inner {
  return { ...way, if: { all: [IS_OPEN, way.if ?? {}] } };
}

export function offeredQuestion(offered: Offered, inner: Question): Question {
  const { id, label, passed } = offered;
  const field = `lines[${id}]`;
  const open: Way = {
    id,
    field,
    if: { not: IS_OPEN },
    label,
    gives: {},
    progress: { set: { isOpen: 1 } },
    role: 'advances',
    move: () => ({ type: 'open', puzzle: id }),
  };
  const pass: Way = {
    field: `${field}.passed`,
    if: { not: IS_OPEN },
    gives: {},
    lines: passed,
    move: () => ({ type: 'continue' }),
  };
  const close: Way = {
    id: 'leave',
    givesUp: true,
    field,
    gives: {},
    progress: { set: { isOpen: 0 } },
    role: 'pauses',
    move: () => ({ type: 'leave' }),
  };
  const opened: Question = {
    ...inner,
    ways: [...inner.ways, close],
    take: (state, move) => (move.type === 'leave' ? { way: close } : inner.take(state, move)),
  };
  const closed: Question = {
    kind: 'offer',
    spec: offered,
    waiting: 'line',
    field,
    inline: id,
    texts: [],
    ways: [open, pass],
    whenStuck: inner.whenStuck,
    take(_, move) {
      if (move.type === 'continue') return { way: pass };
      return move.type === 'open' && move.puzzle === id
        ? { way: open, reaction: { sound: 'aside' } }
        : { refusal: 'notOffered' };
    },
    tell: () => null,
    speak: (state) => [{ message: 'narration.puzzle', values: { label: fillText(label, state) } }],
  };
  return {
    ...inner,
    ways: [open, pass, ...opened.ways.map(whileOpen)],
    automatic: inner.automatic?.map(whileOpen),
    tracks: ['isOpen', ...(inner.tracks ?? [])],
    shownIn: (state) => (holds(IS_OPEN, state) ? opened : closed),
  };
}
