import { expect, test } from 'vitest';
import { loadSave, quickSave, restartBook } from '../commands.ts';
import { LOOK, make, mysteryTab, ON } from '../testing/mystery.ts';
import { give, readOnward, reopen, tabAt } from '../testing/player.ts';
import { TALE_SCENES, taleWith } from '../testing/tale.ts';
import { DRAFT_TEXT_LIMIT } from './drafts.ts';

const HALF = { words: { who: 'dog' }, blank: 'did' };
const inHand = ({ drafts, reader }, question = undefined) => drafts.get(reader.place.value, question);

async function continued(game, story = undefined) {
  const later = await reopen(game, story);
  loadSave(later, later.saves.resumable());
  return later;
}

async function typing(text) {
  const game = await tabAt(['enter']);
  readOnward(game);
  game.drafts.set(game.reader.place.value, { text });
  return game;
}

test('a draft outlasts an aside and a reload, with no page turned after it', async () => {
  const game = await mysteryTab();
  game.drafts.set(make(game, ON), HALF);
  expect(inHand(await continued(game))).toEqual(HALF);
  make(game, LOOK);
  expect([inHand(game), inHand(await continued(game))]).toEqual([HALF, HALF]);
});

test('a slot keeps the draft as it was saved', async () => {
  const game = await typing('star');
  await quickSave(game);
  game.drafts.set(game.reader.place.value, { text: 'starling' });
  const later = await reopen(game);
  loadSave(later, later.saves.on('slot')[0].record);
  expect(inHand(later)).toEqual({ text: 'star' });
});

test('each question of a scene has its own, and null removes one', async () => {
  const game = await mysteryTab();
  const page = make(game, ON);
  for (const id of ['panel', 'second']) game.drafts.set(page, { id }, id);
  game.drafts.set(page, null, 'second');
  const later = await continued(game);
  expect([inHand(later, 'panel'), inHand(later, 'second'), inHand(later)]).toEqual([
    { id: 'panel' },
    undefined,
    undefined,
  ]);
});

test('a new run has none, and the old run keeps its own in the history', async () => {
  const game = await typing('star');
  restartBook(game);
  give(game, ['enter']);
  expect(inHand(game)).toBeUndefined();
  loadSave(game, game.saves.on('history')[0].record);
  expect(inHand(game)).toEqual({ text: 'star' });
});

test('it follows a renamed scene', async () => {
  const { start, naming } = TALE_SCENES;
  const edited = taleWith({
    start: { ...start, choices: [{ ...start.choices[0], nextScene: 'asking' }] },
    naming: undefined,
    asking: { ...naming, formerIds: ['naming'] },
  });
  expect(inHand(await continued(await typing('star'), edited))).toEqual({ text: 'star' });
});

test('a huge paste stays whole on the page, and is stored cut short', async () => {
  const game = await typing('x'.repeat(1e6));
  expect([inHand(game).text.length, inHand(await continued(game)).text.length]).toEqual([1e6, DRAFT_TEXT_LIMIT]);
});
