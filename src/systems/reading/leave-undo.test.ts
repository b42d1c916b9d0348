import { expect, test } from 'vitest';
import { make } from '../testing/mystery.ts';
import { begin, openTab, whereIs } from '../testing/player.ts';
import { TALE_SCENES, taleWith } from '../testing/tale.ts';

const sentence = {
  prompt: 'Who?',
  text: '[who] did it.',
  blanks: { who: { label: 'Who', words: ['cat'] } },
  truths: [{ id: 'told', words: { who: 'cat' }, nextScene: 'naming' }],
  hints: ['One.', 'Two.', 'Three.'],
  leave: { effects: { nerve: -1 }, nextScene: 'naming' },
};
const { choices: _, ...start } = TALE_SCENES.start;
const story = taleWith(
  { start: { ...start, lines: [{ id: 'l0', text: 'Think.', words: ['cat'] }], sentence } },
  { 'words.json': { cat: { text: 'cat', kind: 'thing' } } },
);
const offer = ({ notices }) => notices.shown.value.find(({ action }) => action);

async function afterLeaving() {
  const game = await openTab({ story });
  begin(game);
  game.drafts.set(make(game), { words: { who: 'cat' } });
  expect(make(game, { type: 'leave' }).state.counters.nerve).toBe(-1);
  return game;
}

test('Undo returns to the question, with its cost taken back and its draft', async () => {
  const game = await afterLeaving();
  game.notices.act(offer(game));
  const place = game.reader.place.value;
  expect([whereIs(game), game.reader.waiting.value, place.state.counters.nerve]).toEqual(['start/l0', 'sentence', 0]);
  expect(game.drafts.get(place)).toEqual({ words: { who: 'cat' } });
});

test('the offer ends at the next answer, which it would discard', async () => {
  const game = await afterLeaving();
  make(game, { type: 'submit', text: 'fire' });
  expect(offer(game)).toBeUndefined();
});
