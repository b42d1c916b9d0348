import { expect, test } from 'vitest';
import { LOOK, make, mysteryTab, ON, SENTENCE, saying } from '../testing/mystery.ts';
import { begin } from '../testing/player.ts';
import { Draft, triesOn, wasTried } from './draft.ts';

test('a word moves on to the next empty blank in reading order, and round to the first', async () => {
  const [page, draft] = [make(await mysteryTab(), ON), new Draft()];
  draft.takeUp(page, SENTENCE, 'did');
  const hands = ['ate', 'pie', 'dog'].map((word) => {
    draft.write(page, SENTENCE, word);
    return draft.on(page, SENTENCE).hand;
  });
  expect(hands).toEqual(['what', 'who', 'who']);
  expect(draft.on(page, SENTENCE).filling).toEqual({ who: 'dog', did: 'ate', what: 'pie' });
});

test('the filling outlasts an aside and a hint, but not a new run', async () => {
  const [game, draft] = [await mysteryTab(), new Draft()];
  draft.write(make(game, ON), SENTENCE, 'dog');
  expect(draft.on(make(game, LOOK, { type: 'hint' }), SENTENCE)).toEqual({ filling: { who: 'dog' }, hand: 'did' });
  begin(game);
  expect(draft.on(make(game, ON), SENTENCE)).toEqual({ filling: {}, hand: 'who' });
});

test('a word that Back takes away leaves its blank', async () => {
  const [game, draft] = [await mysteryTab(), new Draft()];
  draft.write(make(game, ON, LOOK), SENTENCE, 'cat');
  game.reader.back();
  game.reader.back();
  expect(draft.on(game.reader.place.value, SENTENCE).filling).toEqual({});
});

test('tries are kept with their verdicts, and the last is in hand after a load', async () => {
  const page = make(await mysteryTab(), ON, saying('dog', 'hid', 'hat'), saying('dog', 'ate', 'pie'));
  const { filling } = new Draft().on(page, SENTENCE);
  expect(triesOn(page, SENTENCE).map(({ close }) => close)).toEqual([false, true]);
  expect(filling).toEqual({ who: 'dog', did: 'ate', what: 'pie' });
  expect([filling, { ...filling, who: 'cook' }].map((it) => wasTried(page, SENTENCE, it))).toEqual([true, false]);
});
