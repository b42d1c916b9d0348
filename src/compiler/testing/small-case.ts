/** A small detective story, with a search, an offered sentence and a testimony. */
import { ending, keepsake, scene } from './small-story.ts';

export const said = (id, rest) => ({ id, text: `${id}.`, ...rest });
const HINTS = ['One.', 'Two.', 'Three.'];

export const SENTENCE = {
  case: 'pie',
  notice: 'The pie was eaten.',
  prompt: 'Who?',
  text: '[who] ate the pie.',
  blanks: { who: { label: 'Who', words: ['cat', 'dog'] } },
  truths: [{ id: 'told', words: { who: 'cat' }, flags: ['solved'], lines: [said('solved')] }],
  hints: HINTS,
  slips: ['slipped'],
};

const hit = (accepts, id, rest) => ({ accepts, rewritten: `I ${id}.`, lines: [said(id)], ...rest });

export const TESTIMONY = {
  witness: 'ada',
  patience: 2,
  gauge: 'candle',
  rounds: [
    {
      id: 'first',
      title: 'Asleep',
      hints: HINTS,
      statements: [
        said('slept', {
          press: [said('pressed', { flags: ['rattled'] })],
          misses: [{ accepts: ['dish'], lines: [said('nearly')], free: true }],
        }),
        said('woke', { if: { flag: 'rattled' }, press: [said('again')], hits: [hit(['crumb'], 'caught')] }),
        said('dreamed', { press: [said('shrug')] }),
      ],
    },
    {
      id: 'second',
      title: 'Awake',
      hints: HINTS,
      statements: [
        said('looked', { press: [said('more')], hits: [hit(['dish'], 'owned', { effects: { nerve: 1 } })] }),
        said('only', { press: [said('less')] }),
      ],
    },
  ],
  wrong: [said('wrong')],
  won: { flags: ['won'], lines: [said('won')] },
  lost: { lines: [said('lost')] },
};

const crumb = { id: 'crumb', action: 'Lift it', evidence: 'crumb', words: ['cat'] };
export const THINGS = [{ id: 'dish', spot: 'table', evidence: 'dish', words: ['dog'], inside: [crumb] }];

export const caseFiles = (things = THINGS) => ({
  'backgrounds.json': { room: { label: 'Room', description: 'A room.', spots: { table: 'A table.' } } },
  'tale/cases.json': { pie: { name: 'The pie', open: {}, places: [{ bg: 'room', label: 'Kitchen', things }] } },
  'tale/evidence.json': { dish: { ...keepsake(), name: 'A dish' }, crumb: { ...keepsake(), name: 'A crumb' } },
  'tale/words.json': { cat: { text: 'the cat', kind: 'person' }, dog: { text: 'the dog', kind: 'person' } },
});

/** One scene with these parts between its first line and its last. */
export const around = (...parts) => ({
  start: scene({ lines: [said('first', { introduces: ['ada'] }), ...parts, said('last')], nextScene: 'end' }),
  end: ending(),
});

export const HOLDING_ALL = said('given', { evidence: ['dish', 'crumb'], words: ['cat', 'dog'] });
