import { expect, test } from 'vitest';
import { loadSave } from './commands.ts';
import { begin, openTab, playThrough, readOnward, reopen, tabAt, textsPosted } from './testing/player.ts';
import { settle } from './testing/stepped-clock.ts';
import { TO } from './testing/tale.ts';

test.each(['normal', 'scene'])('at %s speed all that is read, found, heard and chosen is kept', async (textSpeed) => {
  const game = await tabAt(TO.bridge, { textSpeed });
  while (game.reader.canGoBack) game.reader.back();
  expect((await reopen(game)).unlocks.value).toMatchObject({
    scenes: ['start', 'naming', 'hall', 'bridge'],
    evidence: ['key'],
    tracks: ['theme', 'tense'],
    read: { hall: ['l0', 'l1', 'l3'] },
    chosen: { start: ['enter'], hall: ['dare'] },
    typed: { power: { text: 'fire' } },
  });
});

test('an ending counts, and opens its book, only at its last line', async () => {
  const game = await tabAt(TO.won);
  const news = () => [game.unlocks.value.endings, textsPosted(game, 'A new book has opened')];
  expect(news()).toEqual([[], []]);
  readOnward(game);
  expect(news()).toEqual([['won'], ['A Tale is waiting on the main menu.']]);
});

test('achievements and books are announced once, through Back, new runs, other tabs and visits', async () => {
  const game = await openTab();
  const other = await openTab({ storage: game.storage, clock: game.clock });
  playThrough(game, ['enter', 'pea soup', 'dare', 'run']);
  game.reader.back();
  readOnward(game);
  await settle();
  playThrough(game, TO.lost);
  const later = await reopen(game);
  playThrough(later, ['enter', 'soup', 'dare', 'run']);
  expect(textsPosted(game, 'Achievement')).toEqual(['Cook', 'Winner', 'Both']);
  expect(textsPosted(game, 'A new book has opened')).toHaveLength(1);
  expect([other.posted, later.posted.map(({ heading }) => heading)]).toEqual([[], ['Back at the beginning']]);
});

test('evidence is announced at the line that gives it, and not by a load', async () => {
  const game = await tabAt(TO.hall, { textSpeed: 'instant' });
  const interfaceSounds = [];
  game.interfaceSounds.subscribe((cue) => interfaceSounds.push(cue));
  game.reader.advance();
  const saved = game.saves.resumable();
  begin(game);
  loadSave(game, saved);
  expect(interfaceSounds).toEqual(['evidence']);
});

test('a choice taken back is not one of an earlier run, even after a reload, until there is a later run', async () => {
  const isTicked = ({ unlocks, reader }) => unlocks.hasChosenBefore(reader.place.value.run.id, 'hall', 'dare');
  const game = await tabAt(TO.bridge);
  game.reader.back();
  const later = await reopen(game);
  loadSave(later, later.saves.resumable());
  expect([isTicked(game), isTicked(later)]).toEqual([false, false]);
  begin(later, TO.bridge);
  later.reader.back();
  expect(isTicked(later)).toBe(true);
});
