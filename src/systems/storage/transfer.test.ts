import { isDeepStrictEqual } from 'node:util';
import { effect } from '@preact/signals-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { longestRoute } from '../../compiler/routes/routes.ts';
import { loadStory } from '../../compiler/story/load.ts';
import { logOf } from '../../engine/log.ts';
import { movesFrom, playMove } from '../../engine/play.ts';
import { booksInOrder } from '../../engine/story.ts';
import { enterStory, loadSave, quickSave, startBook } from '../commands.ts';
import { begin, lastScenes, openTab, playThrough, readOnward, reopen, whereIs } from '../testing/player.ts';
import { settle } from '../testing/stepped-clock.ts';
import { TO, tale } from '../testing/tale.ts';
import { decodeFile, IMPORT_LIMIT, textsOf } from './export-text.ts';
import { HISTORY_LIMIT } from './history.ts';
import { QUICK_SLOT } from './saves.ts';
import { exportTexts, importText } from './transfer.ts';

async function played(ending, stop, settings) {
  const game = await openTab();
  game.settings.change(settings);
  playThrough(game, ending);
  begin(game, stop);
  await game.saves.saveSlot(game.reader.place.value.run, QUICK_SLOT);
  return game;
}

const source = await played(TO.won, TO.court, { textSize: 150, muted: true });
const [text] = exportTexts(source.archive);
const otherPlayer = () => played(TO.lost, TO.bridge, { textSize: 90 });
const runsOf = ({ archive }) => new Map([...archive.records].filter(([, record]) => 'run' in record));
const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

function edited(change) {
  const file = JSON.parse(text);
  change(file);
  return JSON.stringify(file);
}

test.each([
  ['as it is', text],
  ['with a BOM and a final newline', `\ufeff${text}\n`],
  ['indented, with CRLF', JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
  ['in a code fence', `\`\`\`json\n${text}\n\`\`\`\n`],
  [
    'between a greeting and a signature',
    `Here {at last} are "my saves:\n\n${text}\n\n-- \nSam :-} "sent" from a phone`,
  ],
  ['with its keys sorted', JSON.stringify(JSON.parse(text), sortKeys, 2)],
])('an export %s restores everything in a new browser', async (_, variant) => {
  const game = await openTab();
  expect(await importText(variant, game)).toMatchObject({ added: 3, stored: true, movedAutosaves: [] });
  const later = await reopen(game);
  expect(runsOf(later)).toEqual(runsOf(source));
  expect([later.settings.value, later.unlocks.value]).toEqual([source.settings.value, source.unlocks.value]);
});

describe('importing over other progress', () => {
  test('replaces nothing: what collides lands in a new slot', async () => {
    const game = await otherPlayer();
    const before = runsOf(game);
    const { movedAutosaves } = await importText(text, game);
    expect(movedAutosaves).toEqual([source.saves.resumable()]);
    for (const [key, record] of before) expect(game.archive.records.get(key)).toBe(record);
    expect(lastScenes(game.saves.on('slot'))).toContain('court');
    expect(lastScenes(game.saves.on('history')).toSorted()).toEqual(['lost', 'won']);
    expect(game.settings.value).toMatchObject({ textSize: 90, muted: true });
    expect(game.unlocks.value).toMatchObject({ endings: ['lost', 'won'], achievements: ['winner', 'both'] });
    expect(game.saves.checkpoint('court')).toEqual(source.saves.checkpoint('court'));
  });

  test('leaves what later books inherit, though the import is newer, and reports what it took', async () => {
    const game = await otherPlayer();
    const { finished, typed } = game.unlocks.value;
    const newer = edited(
      ({
        records: {
          unlocks: { unlocks },
        },
      }) => {
        unlocks.finished.tale.at = 1e12;
        unlocks.finished.sequel = { at: 1, ending: 'over', variables: {} };
        unlocks.typed.power = { at: 1e12, text: 'ice' };
      },
    );
    const result = await importText(newer, game);
    expect(result).toMatchObject({ preferences: ['muted'], inherited: ['sequel'] });
    expect((await reopen(game)).unlocks.value).toMatchObject({ finished, typed });
  });

  test('gives a slot the name that it got elsewhere, and keeps both of two names', async () => {
    const game = await openTab();
    const called = (name) => edited((file) => Object.assign(file.records[QUICK_SLOT], { name }));
    const names = () => game.saves.on('slot').map(({ record }) => record.name);
    await importText(text, game);
    expect(await importText(called('One'), game)).toMatchObject({ added: 0, named: 1 });
    for (const again of [called('Two'), called('Two'), called('One'), text]) await importText(again, game);
    expect(names().toSorted()).toEqual(['One', 'Two']);
  });

  test.each([0, 0.99])('keeps a quick save that is made when the import is past %f', async (share) => {
    const game = await openTab();
    begin(game, TO.bridge);
    let saving = null;
    const result = await importText(text, game, (done) => {
      if (done > share) saving ??= quickSave(game);
    });
    expect(result.movedQuickSave).toBe(true);
    await saving;
    const { archive, saves } = await reopen(game);
    expect(archive.records.get(QUICK_SLOT).run.steps.at(-1).scene).toBe('bridge');
    expect(saves.on('slot').map(({ record }) => record)).toContainEqual(source.archive.records.get(QUICK_SLOT));
  });

  test('stops at a reset', async () => {
    const game = await openTab();
    let reset = null;
    await importText(text, game, () => {
      reset ??= game.archive.removeAll();
    });
    expect([await reset, game.archive.records.size, game.storage.records.size]).toEqual([true, 0, 0]);
  });

  test('changes nothing the second time', async () => {
    const game = await otherPlayer();
    await importText(text, game);
    const before = new Map(game.archive.records);
    game.clock.step(1000);
    expect(await importText(text, game)).toMatchObject({ added: 0, stored: true, movedAutosaves: [] });
    expect(game.archive.records).toEqual(before);
  });

  test('pushes nothing out of a full history', async () => {
    const game = await openTab();
    for (let run = 0; run < HISTORY_LIMIT; run++) playThrough(game, TO.lost);
    const before = game.saves.on('history');
    expect(await importText(text, game)).toMatchObject({ movedRuns: 1 });
    expect(game.saves.on('history')).toEqual(before);
    expect(lastScenes(game.saves.on('slot'))).toContain('won');
  });

  test('says so when even unlocks alone could not be stored', async () => {
    const game = await openTab();
    game.storage.fails = (operation) => operation === 'set';
    const unlocksOnly = edited((file) => Object.assign(file, { records: { unlocks: file.records.unlocks } }));
    expect(await importText(unlocksOnly, game)).toMatchObject({ added: 0, stored: false, movedAutosaves: [] });
  });
});

test.each([
  ['empty', 'blanks', ' \r\n'],
  ['foreign', 'prose', 'Dear diary'],
  ['foreign', 'null', 'null'],
  ['foreign', 'the JSON of another game', '{"format":"other","version":9,"records":{}}'],
  ['foreign', 'deep nesting', `${'['.repeat(100_000)}${']'.repeat(100_000)}`],
  ['altered', 'lines broken by a mail program', text.replace(/.{72}/g, '$&\n')],
  ['altered', 'curled quotation marks', text.replaceAll('"', '”')],
  ['several', 'two exports', `${text}\n${text}`],
  ['newer', 'a newer file', edited((file) => file.version++)],
  ['newer', 'a newer record', edited((file) => file.records.unlocks.version++)],
  ['damaged', 'no records', edited((file) => delete file.records)],
  ['damaged', 'a run of no steps', edited((file) => file.records[QUICK_SLOT].run.steps.splice(0))],
  ['damaged', 'a setting out of range', text.replace('"textSize":150', '"textSize":1500')],
  ['damaged', 'a record named constructor', text.replace(`"${QUICK_SLOT}"`, '"constructor"')],
  ['tooLarge', 'a byte over the limit', text.padEnd(IMPORT_LIMIT + 1)],
  ['tooLarge', 'few characters of many bytes', '語'.repeat(IMPORT_LIMIT / 2)],
])('is refused as %s, changing nothing: %s', async (refusal, _, bad) => {
  const game = await otherPlayer();
  const before = new Map(game.archive.records);
  expect(await importText(bad, game)).toEqual({ refusal });
  expect(game.archive.records).toEqual(before);
});

describe('a file', () => {
  const accented = text.replaceAll('fire', 'étoile');
  const importBytes = async (bytes) => {
    const decoded = decodeFile(bytes);
    return 'text' in decoded ? importText(decoded.text, await openTab()) : decoded;
  };

  test.each([
    ['encoding', 'in Windows-1252', Buffer.from(accented, 'latin1')],
    ['encoding', 'in UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['truncated', 'cut within a character', Buffer.from(accented).subarray(0, accented.indexOf('é') + 1)],
    ['foreign', 'of a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff])],
  ])('is refused as %s: %s', async (refusal, _, bytes) => {
    expect(await importBytes(bytes)).toEqual({ refusal });
  });

  test('at the limit imports from UTF-16, where it is twice the size', async () => {
    const bytes = Buffer.from(`\ufeff${text.padEnd(IMPORT_LIMIT)}`, 'utf16le');
    expect(await importBytes(bytes)).toMatchObject({ added: 3 });
  });

  test('that this version exported keeps what was typed, even saved in Windows-1252', async () => {
    const [game, elsewhere] = [await openTab(), await openTab()];
    begin(game, ['enter', 'étoile 🔥']);
    await importText(decodeFile(Buffer.from(exportTexts(game.archive)[0], 'latin1')).text, elsewhere);
    expect(elsewhere.unlocks.value.typed.power.text).toBe('étoile 🔥');
  });
});

test('a long import tells its progress, shows no row until it is stored, and redraws another tab a few times', async () => {
  const game = await openTab();
  const other = await openTab({ storage: game.storage });
  const slots = Array.from({ length: 500 }, (_, index) => [`slot/${index}`, source.saves.resumable()]);
  const many = edited((file) => Object.assign(file, { records: Object.fromEntries(slots) }));
  const [shares, rowsShown, redraws] = [[], new Set(), []];
  const stop = effect(() => void redraws.push(other.archive.records.size));
  const result = await importText(many, game, (share) => {
    shares.push(share);
    rowsShown.add(game.archive.records.size);
  });
  await settle();
  stop();
  expect([result.added, result.stored, game.storage.records.size]).toEqual([500, true, 500]);
  expect([shares[249], shares.at(-1), [...rowsShown]]).toEqual([0.5, 1, [0]]);
  expect(redraws.at(-1)).toBe(500);
  expect(redraws.length).toBeLessThan(5);
});

test('an export cut off anywhere is called incomplete', async () => {
  const game = await openTab();
  for (let length = 1; length < text.length; length += length < 60 ? 1 : 37) {
    expect(await importText(text.slice(0, length), game)).toEqual({ refusal: 'truncated' });
  }
  expect(game.archive.records.size).toBe(0);
});

test('with any name in it changed to one that every object has, it is refused or plays', async () => {
  const names = [...new Set(text.match(/"\w+"/g))];
  const inherited = fc.constantFrom('"__proto__"', '"constructor"', '"toString"');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), inherited, async (name, strange) => {
      const game = await openTab();
      const result = await importText(text.replaceAll(name, strange), game);
      expect(game.archive.records.size === 0).toBe('refusal' in result);
      for (const record of runsOf(game).values()) {
        loadSave(game, record);
        readOnward(game);
        const changes = game.reader.place.value ? logOf(tale, game.reader.place.value.run) : [];
        expect(changes.flatMap((episode) => episode.changes).filter(([, by]) => !Number.isInteger(by))).toEqual([]);
      }
      playThrough(game, TO.won);
      expect([whereIs(game), (await reopen(game)).archive.unreadable.size]).toEqual(['won/l1', 0]);
    }),
    { seed: 5, numRuns: 50 },
  );
  expect(Object.keys(Object.prototype)).toEqual([]);
});

describe('long play of the real story', async () => {
  const { story } = loadStory();
  const game = await openTab({ story });
  const runs = booksInOrder(story).map(({ id: book }) => {
    startBook(game, book);
    for (const move of longestRoute(story, game.reader.place.value.run.entry)) {
      const typed = move.type === 'submit' ? { ...move, text: '👩‍👩‍👧‍👦'.repeat(32) } : move;
      game.reader.open(playMove(story, game.reader.place.value.run, typed), 'move');
    }
    // An ending may have replies of its own.
    for (readOnward(game); game.reader.waiting.value === 'choice'; readOnward(game))
      game.reader.move(movesFrom(story, game.reader.place.value.run.entry)[0]);
    return game.reader.place.value.run;
  });
  const longest = runs.toSorted((a, b) => a.past.length - b.past.length).at(-1);
  for (let run = 0; run < HISTORY_LIMIT; run++) enterStory(game, { ...longest, id: `run${run}` }, 'load');

  async function exportWithSlots(count) {
    for (let slot = 0; slot < count; slot++) void game.saves.saveSlot(longest, `slot/${slot}`);
    const texts = exportTexts(game.archive);
    return { texts, elsewhere: await openTab({ story }) };
  }

  test('with a full history and 50 slots is one text, which imports even when indented', async () => {
    const { texts, elsewhere } = await exportWithSlots(50);
    expect([texts.length, game.saves.on('history').length]).toEqual([1, HISTORY_LIMIT]);
    expect(game.unlocks.value.endings).toEqual(runs.map(({ entry }) => entry.scene));
    const indented = JSON.stringify(JSON.parse(texts[0]), null, 4);
    expect(await importText(indented, elsewhere)).toMatchObject({ stored: true });
    expect(isDeepStrictEqual(runsOf(elsewhere), runsOf(game))).toBe(true);
  });

  test('with more slots than fit in one text is split into parts that each import', async () => {
    const { texts, elsewhere } = await exportWithSlots(
      IMPORT_LIMIT / textsOf(new Map([['slot/a', game.archive.records.get(`auto/${longest.book}`)]]))[0].length,
    );
    expect(texts).toHaveLength(2);
    for (const part of texts.toReversed()) expect(await importText(part, elsewhere)).toMatchObject({ stored: true });
    expect([...elsewhere.archive.records.keys()].sort()).toEqual([...game.archive.records.keys()].sort());
  });
});
