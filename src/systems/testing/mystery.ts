import { aside, book, choice, ending, keepsake, scene, smallStory } from '../../compiler/testing/small-story.ts';
import { begin, openTab, readOnward } from './player.ts';

const WORDS = ['cook', 'dog', 'ate', 'hid', 'pie', 'hat'];

export const SENTENCE = {
  notice: 'A pie was eaten.',
  prompt: 'Who?',
  text: '[who] [did] [what].',
  blanks: {
    what: { label: 'What', words: ['pie', 'hat'] },
    who: { label: 'Who', words: ['cook', 'cat', 'dog'] },
    did: { label: 'Did', words: ['ate', 'hid'] },
  },
  truths: [{ id: 'told', words: { who: 'cat', did: 'ate', what: 'pie' }, nextScene: 'end' }],
  hints: ['One.', 'Two.', 'Three.'],
};

const desk = aside('desk', { lines: [{ text: 'A paw print.', evidence: ['print'], words: ['cat'] }] });
const board = [
  { id: 'suspect', label: 'Suspect', values: [{ if: { word: 'cat' }, text: 'The cat' }, { text: 'Nobody' }] },
  { id: 'held', label: 'Held', all: true, values: ['pie', 'hat'].map((word) => ({ if: { word }, text: word })) },
];

const mystery = smallStory(
  {
    start: scene({ lines: ['Wait. | *Now* go.'], choices: [choice('on', 'trial')] }),
    trial: scene({ lines: [{ text: 'Think.', words: WORDS }, desk], sentence: SENTENCE }),
    end: ending(),
  },
  {
    'tale/book.json': book({ markup: true, board }),
    'evidence.json': { print: keepsake() },
    'words.json': Object.fromEntries([...WORDS, 'cat'].map((id) => [id, { text: id, kind: 'thing' }])),
  },
);

/** A small story with an aside, a sentence and a board, at its first line. */
export async function mysteryTab(settings = {}) {
  const game = await openTab({ story: mystery });
  game.settings.change(settings);
  begin(game);
  return game;
}

/** Reads up to each move, makes it, and reads on after the last. */
export function make(game, ...moves) {
  for (const move of moves) {
    readOnward(game);
    game.reader.move(move);
  }
  readOnward(game);
  return game.reader.place.value;
}

export const ON = { type: 'choose', choice: 'on' };
export const LOOK = { type: 'look', aside: 'desk' };
export const saying = (who, did, what) => ({ type: 'say', words: { who, did, what } });
