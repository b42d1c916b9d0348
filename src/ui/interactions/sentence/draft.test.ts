import { expect, test } from 'vitest';
import { LOOK, make, mysteryTab, ON, SENTENCE, saying } from '../../../systems/testing/mystery.ts';
import { begin } from '../../../systems/testing/player.ts';
import { draftOn, triesOn, wasTried, withBlankSelected, write } from './draft.ts';

test('a word moves on to the next empty blank in reading order, and round to the first', async () => {
  const game = await mysteryTab();
  const page = make(game, ON);
  withBlankSelected(game.drafts, page, SENTENCE, 'did');
  const hands = ['ate', 'pie', 'dog'].map((word) => {
    write(game.drafts, page, SENTENCE, word);
    return draftOn(game.drafts, page, SENTENCE).blank;
  });
  expect(hands).toEqual(['what', 'who', 'who']);
  expect(draftOn(game.drafts, page, SENTENCE).words).toEqual({ who: 'dog', did: 'ate', what: 'pie' });
});

test('the filling outlasts an aside and a hint, but not a new run', async () => {
  const game = await mysteryTab();
  write(game.drafts, make(game, ON), SENTENCE, 'dog');
  expect(draftOn(game.drafts, make(game, LOOK, { type: 'hint' }), SENTENCE)).toEqual({
    words: { who: 'dog' },
    blank: 'did',
  });
  begin(game);
  expect(draftOn(game.drafts, make(game, ON), SENTENCE)).toEqual({ words: {}, blank: 'who' });
});

test('a word that Back takes away leaves its blank', async () => {
  const game = await mysteryTab();
  write(game.drafts, make(game, ON, LOOK), SENTENCE, 'cat');
  game.reader.back();
  game.reader.back();
  expect(draftOn(game.drafts, game.reader.place.value, SENTENCE).words).toEqual({});
});

test('tries are kept with their verdicts, and the last is in hand after a load', async () => {
  const game = await mysteryTab();
  const page = make(game, ON, saying('dog', 'hid', 'hat'), saying('dog', 'ate', 'pie'));
  const { words: filling } = draftOn(game.drafts, page, SENTENCE);
  expect(triesOn(page, SENTENCE).map(({ close }) => close)).toEqual([false, true]);
  expect(filling).toEqual({ who: 'dog', did: 'ate', what: 'pie' });
  expect([filling, { ...filling, who: 'cook' }].map((it) => wasTried(page, SENTENCE, it))).toEqual([true, false]);
});

test('a stored draft that names other blanks or words is passed over', async () => {
  const game = await mysteryTab();
  const page = make(game, ON);
  game.drafts.set(page, { words: { who: 'dog', did: 'flew', when: 'dog' }, blank: 'when' });
  expect(draftOn(game.drafts, page, SENTENCE)).toEqual({ words: { who: 'dog' }, blank: 'who' });
});
