import { expect, test } from 'vitest';
import { splitStory } from '../compiler/story/split-story.ts';
import { leaveFor, loadSave, openBook, startBook } from './commands.ts';
import { workingCopy } from './library.ts';
import { exportTexts, importText } from './storage/transfer.ts';
import { memoryStorage } from './testing/memory-storage.ts';
import { begin, lastScenes, openTab, playThrough, readOnward, whereIs } from './testing/player.ts';
import { settle } from './testing/stepped-clock.ts';
import { compiledTale, TALE_SCENES, TO, tale, taleWith } from './testing/tale.ts';

const [, SEQUEL] = Object.keys(splitStory(compiledTale).scripts);

/** A visit whose books come only when `deliver` is called. */
async function visit(earlier, edition = tale) {
  await settle();
  const { outline, scripts } = structuredClone(splitStory({ ...compiledTale, story: edition }));
  const asked = new Map();
  const getters = Object.keys(scripts).map((id) => [id, () => new Promise((arrive) => asked.set(id, arrive))]);
  const storage = memoryStorage(Object.fromEntries(earlier?.storage.records ?? []));
  const game = await openTab({
    story: workingCopy(outline),
    scripts: Object.fromEntries(getters),
    storage,
    clock: earlier?.clock,
  });
  const deliver = async () => {
    for (const [id, arrive] of asked) arrive(scripts[id]);
    await settle();
  };
  return Object.assign(game, { deliver, asked: () => [...asked.keys()] });
}

async function playerWho(play) {
  const game = await openTab();
  play(game);
  return game;
}

test('a first visit reads the opening with no book, and is offered its choice once the book has come', async () => {
  const game = await visit();
  const { reader, library } = game;
  startBook(game);
  expect([whereIs(game), game.asked()]).toEqual(['start/l0', []]);
  for (let press = 0; press < 6; press++) reader.advance();
  game.clock.step(500);
  expect([whereIs(game), reader.waiting.value, library.isWaiting.value]).toEqual(['start/l1', 'line', true]);
  await game.deliver();
  expect([whereIs(game), reader.waiting.value, library.isWaiting.value]).toEqual(['start/l1', 'choice', false]);
});

test.each([
  ['opens a dialog', (game) => game.dialogs.open('preferences'), 'menu'],
  ['asks for something else', (game) => leaveFor(game, 'gallery'), 'gallery'],
])('a request is dropped if the player %s meanwhile', async (_, moveOn, screen) => {
  const game = await visit(await playerWho((it) => begin(it, TO.hall)));
  loadSave(game, game.saves.resumable());
  moveOn(game);
  await game.deliver();
  expect([game.router.screen.value, game.reader.place.value]).toEqual([screen, null]);
});

test('a save is listed before its book has come, and then opens at its line', async () => {
  const earlier = await playerWho((game) => {
    begin(game, TO.hall);
    readOnward(game);
  });
  const game = await visit(earlier);
  const record = game.saves.resumable();
  expect([game.saves.sceneOf(record).title, game.saves.open(record)]).toEqual(['The Hall', null]);
  loadSave(game, record);
  await game.deliver();
  expect(game.reader.place.value.run).toEqual(earlier.reader.place.value.run);
  expect(game.posted).toEqual([]);
});

test('a save in a scene that was renamed waits for its book too', async () => {
  const earlier = await playerWho((game) => begin(game, [...TO.court, 'key']));
  const { court, verdict } = TALE_SCENES;
  const present = { ...court.present, answers: [{ accepts: ['key'], nextScene: 'ruling' }] };
  const ruling = { ...verdict, formerIds: ['verdict'] };
  const game = await visit(earlier, taleWith({ verdict: undefined, ruling, court: { ...court, present } }));
  loadSave(game, game.saves.resumable());
  await game.deliver();
  expect(whereIs(game)).toBe('ruling/l0');
});

test.each([
  ['an unfinished run', (game) => begin(game, TO.bridge), ['bridge']],
  ['a finished run', (game) => playThrough(game, TO.won), ['won']],
])('a new story files %s once', async (_, play, history) => {
  const game = await visit(await playerWho(play));
  startBook(game);
  await game.deliver();
  expect([whereIs(game), lastScenes(game.saves.on('history'))]).toEqual(['start/l0', history]);
});

test('a book that was left part way through its ending goes on from there', async () => {
  const earlier = await playerWho((game) => {
    playThrough(game, TO.won);
    begin(game, TO.lost);
  });
  const game = await visit(earlier);
  openBook(game, 'tale');
  await game.deliver();
  expect(whereIs(game)).toBe('lost/l0');
});

test('an import and an export with no book lose nothing, and earn nothing more', async () => {
  const earlier = await playerWho((game) => {
    playThrough(game, TO.won);
    begin(game, [], SEQUEL);
  });
  const game = await visit();
  await importText(exportTexts(earlier.archive)[0], game);
  const runs = ({ archive }) => [...archive.records].filter(([key]) => key !== 'unlocks');
  expect(Object.fromEntries(runs(game))).toEqual(Object.fromEntries(runs(earlier)));
  expect([game.unlocks.value, game.asked()]).toEqual([earlier.unlocks.value, []]);
});

test.each([
  ['gallery', ['tale']],
  ['flowchart', ['tale', SEQUEL]],
])('the %s opens once the books that it shows have come', async (screen, books) => {
  const game = await visit(await playerWho((it) => begin(it, TO.hall)));
  leaveFor(game, screen);
  expect([game.router.screen.value, game.asked()]).toEqual(['menu', books]);
  await game.deliver();
  expect(game.router.screen.value).toBe(screen);
});
