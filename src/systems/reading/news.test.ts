import { expect, test } from 'vitest';
import { standingsIn } from '../../engine/board.ts';
import { effectsOf } from '../../engine/direction/types.ts';
import { picturesFrom } from '../pictures.ts';
import { LOOK, make, mysteryTab, ON, saying } from '../testing/mystery.ts';
import { begin } from '../testing/player.ts';
import { readAloud } from './narration.ts';
import { asidesSeen, showNews, teachAsides } from './news.ts';

test('a find is shown for a few seconds, which do not run under a dialog', async () => {
  const game = await mysteryTab();
  const news = showNews(game);
  const place = make(game, ON);
  game.dialogs.open('log');
  game.clock.step(60_000);
  expect(news.value).toBe(place);
  game.dialogs.closeAll();
  game.clock.step(6000);
  expect(news.value).toBeNull();
});

test('asides are explained until one has been opened, and count as seen in that run only', async () => {
  const game = await mysteryTab();
  const teaches = teachAsides(game);
  const now = (place) => [teaches.value, [...asidesSeen(game.story, place)]];
  expect(now(make(game, ON))).toEqual([true, []]);
  expect(now(make(game, LOOK))).toEqual([false, ['desk']]);
  begin(game);
  expect(now(make(game, ON))).toEqual([false, []]);
});

test('a true sentence sets the power off', async () => {
  const game = await mysteryTab();
  make(game, ON, LOOK, saying('cat', 'ate', 'pie'));
  expect(game.stage.picture.value.cue.followsTruth).toBe(true);
});

test('the board shows the first value that holds, or all, and leaves out an entry with none', async () => {
  const game = await mysteryTab();
  const texts = ({ state }) => standingsIn(game.story, 'tale', state).map((it) => it.texts);
  expect(texts(make(game))).toEqual([['Nobody']]);
  expect(texts(make(game, ON, LOOK))).toEqual([['The cat'], ['pie', 'hat']]);
});

test('Read aloud tells of finds, the board, asides, the sentence, each verdict and each hint', async () => {
  const game = await mysteryTab({ readAloud: true });
  let said = [];
  readAloud(game, { say: (texts) => (said = texts), hush: () => undefined });
  const after = (...moves) => make(game, ...moves) && said;
  expect(after(ON).slice(2)).toEqual([
    'New words: cook, dog, ate, hid, pie, and hat.',
    'Held: pie and hat.',
    'To look at or ask: Ask desk.',
    'A pie was eaten.',
    'Who?',
    '(blank: Who) (blank: Did) (blank: What).',
    'A word is missing. There is more to look at.',
  ]);
  expect(after(saying('dog', 'ate', 'pie'))).toEqual(['Close. One word is wrong.']);
  expect(after({ type: 'hint' })).toEqual(['One.']);
  game.reader.move(LOOK);
  expect(said).toEqual(['A paw print.', 'New evidence: A thing.', 'New word: cat.', 'Suspect: The cat.']);
  expect(after(saying('cat', 'ate', 'pie'))[0]).toBe('It is true: Cat ate pie.');
});

test('the typing rests at a pause, and then finishes the line', async () => {
  const { reader, clock } = await mysteryTab({ textSpeed: 'normal' });
  const revealed = [150, 200, 600].map((milliseconds) => {
    clock.step(milliseconds);
    return reader.typewriter.revealed.value;
  });
  expect(revealed[0]).toBeGreaterThanOrEqual('Wait.'.length);
  expect(revealed.slice(1)).toEqual([revealed[0], null]);
});

test('a storyboard has the power go off where play does, beside the line’s own effect', async () => {
  const game = await mysteryTab();
  const { run } = make(game, ON, LOOK, saying('cat', 'ate', 'pie'));
  const [{ cue }] = picturesFrom(game.story, run.entry, run.past.at(-1));
  expect(effectsOf(cue)).toEqual(['power']);
  expect(effectsOf({ ...cue, effect: 'restore' })).toEqual(['power', 'restore']);
});
