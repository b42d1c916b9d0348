import { beforeEach, expect, test, vi } from 'vitest';
import { previewTab } from '../platform/preview-tab.ts';
import { leaveFor } from './commands.ts';
import { openDevPreview } from './dev-preview.ts';
import { openTab, reopen, textsPosted, whereIs } from './testing/player.ts';
import { TALE_SCENES, taleWith } from './testing/tale.ts';

const preview = (game) => openDevPreview(game, previewTab);
const goTo = (address) => vi.stubGlobal('location', new URL(address, 'http://localhost/'));

beforeEach(() => {
  const kept = new Map();
  vi.stubGlobal('sessionStorage', { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) });
  vi.stubGlobal('history', { replaceState: (_state, _title, address) => goTo(address) });
});

async function openAt(address) {
  goTo(address);
  const game = await openTab();
  return [game, preview(game)];
}

test('opens a scene at its first line, with all that the way there gives', async () => {
  const [game, opened] = await openAt('/?scene=verdict');
  const { run, state } = game.reader.place.value;
  expect([opened, game.router.screen.value, whereIs(game)]).toEqual([true, 'story', 'verdict/l0']);
  expect(run.past.map((entry) => entry.scene)).toEqual(['start', 'naming', 'hall', 'court']);
  expect(state).toMatchObject({ evidence: ['key'], counters: { luck: 1 }, variables: { power: expect.any(String) } });
});

test('opens a scene of a book that is still locked', async () => {
  const [game] = await openAt('/?scene=over');
  expect(whereIs(game)).toBe('over/l0');
  expect(game.reader.place.value.state.memory.seenEndings).not.toEqual([]);
});

test.each(['nowhere', 'constructor'])('says, at the menu, that there is no scene "%s"', async (id) => {
  const [game, opened] = await openAt(`/?scene=${id}`);
  expect([opened, game.reader.place.value]).toEqual([true, null]);
  expect(textsPosted(game, 'No such scene')).toEqual([`No scene has the id "${id}".`]);
});

test('opens a draft that nothing links to, with something typed', async () => {
  goTo('/?scene=draft');
  const game = await reopen(
    await openTab(),
    taleWith({ draft: { ...TALE_SCENES.hall, choices: TALE_SCENES.start.choices } }),
  );
  preview(game);
  expect([whereIs(game), game.reader.place.value.state.variables.power]).toEqual(['draft/l0', 'Starlight']);
  expect(textsPosted(game, 'A draft')).toEqual(['No play reaches "draft" yet.']);
});

test('sets counters, flags, evidence and typed text, and names what it cannot set', async () => {
  const [game] = await openAt('/?scene=hall&luck=9&flags=lit,fell&evidence=key,kye&power=soup&nerv=2&nerve=high');
  const { state } = game.reader.place.value;
  expect(state).toMatchObject({ counters: { luck: 9, nerve: 0 }, flags: ['lit', 'fell'], evidence: ['key'] });
  expect(state.variables.power).toBe('soup');
  expect(textsPosted(game, 'Not set')).toEqual([expect.stringContaining('kye, nerv=2, and nerve=high')]);
});

test('a reload keeps the line, though another was written before it', async () => {
  const [game] = await openAt('/?scene=verdict');
  game.reader.typewriter.finish();
  game.reader.advance();
  const lines = [{ id: 'new', text: 'They sit.' }, ...TALE_SCENES.verdict.lines];
  const reloaded = await reopen(game, taleWith({ verdict: { ...TALE_SCENES.verdict, lines } }));
  expect(preview(reloaded)).toBe(true);
  expect(reloaded.reader.place.value.run.lines).toEqual(['new', 'l0', 'l1']);
});

test('a first visit, or a reload at the menu, opens nothing', async () => {
  expect((await openAt('/'))[1]).toBe(false);
  const [game] = await openAt('/?scene=hall');
  leaveFor(game, 'menu');
  expect(preview(await reopen(game))).toBe(false);
});

test('a reload waits for storage that is slow to open', async () => {
  const reloaded = await reopen((await openAt('/?scene=hall'))[0]);
  const { archive } = reloaded;
  archive.records.clear();
  archive.canSave.value = false;
  expect(preview(reloaded)).toBe(true);
  await archive.open();
  expect(whereIs(reloaded)).toBe('hall/l0');
});
