import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { loadStory } from '../story/load.ts';
import { mergeSheet } from './merge.ts';
import { FOLDERS, loadLanguages } from './project.ts';
import { readSheet } from './returned-sheet.ts';
import { rowsOf, sheetOf } from './sheet.ts';
import { smallProject } from './testing/project.ts';

const SCENES = 'story/tale/scenes.json';
const [ENGLISH, SPANISH] = [4, 5];

/** Exports, lets `change` return the rows as someone sends them back, and imports. */
async function roundTrip(project, change, locale) {
  const before = project.load();
  const exported = await sheetOf(rowsOf(before.story, before.texts, before.translations.get(locale)), locale);
  const { rows } = (await readXlsx(exported)).sheets[0];
  const set = (id, column, value) => rows.find(([first]) => first === id).splice(column, 1, value);
  const { rows: returned = rows, cells } = change(set, rows) ?? {};
  const { story, texts, translations } = project.load();
  const read = await readSheet(await writeXlsx({ sheets: [{ name: 'Mine', rows: returned, cells }] }), locale);
  const merge = mergeSheet(story, texts, read, project.folders, translations.get(locale));
  if (merge.faults.length === 0) merge.edits.write();
  return merge;
}

test('the game’s own script goes out and comes back unchanged, with every id once', async () => {
  const compiled = loadStory();
  const { texts } = loadLanguages(compiled, FOLDERS, []);
  const rows = await readSheet(await sheetOf(rowsOf(compiled.story, texts)));
  expect(new Set(rows.map(({ id }) => id)).size).toBe(texts.filter(({ kind }) => kind !== 'form').length);
  expect(mergeSheet(compiled.story, texts, rows, FOLDERS)).toMatchObject({ reworded: 0, faults: [] });
});

test('rows are in reading order, with their scene, speaker and condition', () => {
  const { story, texts } = smallProject().load();
  const rows = rowsOf(story, texts);
  expect([...new Set(rows.map((row) => row.scene))]).toEqual(['', 'start', 'hall', 'end']);
  expect(rows.find(({ id }) => id === 'hall/l0')).toMatchObject({
    speaker: 'Ada',
    source: 'So it is *really* {power}!',
  });
  expect(rows.find(({ id }) => id === 'hall/l1').condition).toBe('typed: {power: [heal]}');
});

describe('an edited line changes, and nothing else in its file', () => {
  const blank = (rows) => rows[0].map(() => null);
  test.each([
    ['as exported', (rows) => rows],
    ['sorted', ([head, ...rest]) => [head, ...rest.reverse()]],
    ['sorted with its headings', (rows) => rows.toReversed()],
    ['with added columns', (rows) => rows.map((row, index) => [index || 'No.', ...row, index ? 'fine' : 'Notes'])],
    [
      'with a title, a remark and empty rows',
      (rows) => [['Proofread'], blank(rows), ...rows, blank(rows), ['All done!']],
    ],
    ['with only that row', (rows) => rows.filter(([id]) => id === 'Id' || id === 'start/l1')],
  ])('in a sheet %s', async (_, returned) => {
    const project = smallProject();
    project.replace(SCENES, /\n/g, '\r\n');
    const expected = project.read(SCENES).replace('- Nor is this.', '= Nor is \\"that\\".');
    await roundTrip(project, (set, rows) => set('start/l1', ENGLISH, ' = Nor is "that". ') && { rows: returned(rows) });
    expect(project.read(SCENES)).toBe(expected);
  });
});

test('a chapter is renamed everywhere at once', async () => {
  const project = smallProject();
  await roundTrip(project, (set) => void set('start/chapter', ENGLISH, 'First'));
  const { compiled, story } = project.load();
  expect([compiled.problems, story.scenes.end.chapter, story.books.tale.chapterMusic]).toEqual([
    [],
    'First',
    { First: 'theme' },
  ]);
});

test('a line that was edited only in the files stays as it is there', async () => {
  const project = smallProject();
  const merge = await roundTrip(project, () => project.replace(SCENES, 'Nor is this', 'Nor this'));
  expect([merge.faults, project.read(SCENES)]).toEqual([[], expect.stringContaining('Nor this')]);
});

test('translations are filed beside their originals, and a stale one stays so until it is edited', async () => {
  const project = smallProject();
  const status = () => project.load().translations.get('es').status;
  await roundTrip(
    project,
    (set) => void [set('start/l1', SPANISH, 'Ni esto.'), set('interface/saves.two', SPANISH, 'Uno\nDos')],
    'es',
  );
  expect(JSON.parse(project.read('story/tale/translations/es/scenes.json'))['start/l1'].text).toBe('Ni esto.');
  expect(JSON.parse(project.read('messages/es/saves.json')).two.text).toBe('Uno\nDos');
  project.replace(SCENES, 'Nor is this', 'Nor this');
  await roundTrip(project, (set) => void set('start/title', SPANISH, 'Un título'), 'es');
  expect(status().stale.map(({ field }) => field)).toEqual(['start/l1']);
  await roundTrip(project, (set) => void set('start/l1', SPANISH, 'Ni eso.'), 'es');
  expect([status().stale, status().usable.size]).toEqual([[], 3]);
});

test.each([
  [
    'an unknown id',
    (set) => void set('start/l1', 0, 'start/l9'),
    /^Row 16 \(start\/l9\): There is no text with this id/,
  ],
  [
    'a broken placeholder',
    (set) => void set('hall/l0', ENGLISH, 'So it is {powr}!'),
    /\(hall\/l0\): \{powr\} should be/,
  ],
  ['an emptied line', (set) => void set('start/l1', ENGLISH, null), /\(start\/l1\): The English has been emptied/],
  ['a formula', () => ({ cells: new Map([[`15,${ENGLISH}`, { formula: 'A1', value: 1 }]]) }), /^Row 16 .* is not text/],
  [
    'a line edited in both places',
    (set, project) => void [set('start/l1', ENGLISH, 'Mine.'), project.replace(SCENES, 'Nor is this', 'Theirs')],
    /\(start\/l1\): The English has been edited both here and in the files, where it now reads “- Theirs.”/,
  ],
])('%s is named by its row', async (_, change, fault) => {
  const project = smallProject();
  expect((await roundTrip(project, (set) => change(set, project))).faults).toEqual([expect.stringMatching(fault)]);
});

test('a file that is no spreadsheet, or lacks a column, is refused with the cause', async () => {
  await expect(readSheet(new TextEncoder().encode('Id,English'))).rejects.toThrow('cannot be read as an .xlsx');
  const rows = [
    ['Id', 'English'],
    ['start/l0', 'Hello'],
  ];
  await expect(readSheet(await writeXlsx({ sheets: [{ name: 'A', rows }] }))).rejects.toThrow(
    'no column headed "Check"',
  );
});

describe('a cell is read as it was meant, or refused by its row', () => {
  const row = (rows, id) => rows.findIndex(([first]) => first === id);
  const withCell = (project, id, cell, column = ENGLISH, locale = undefined) =>
    roundTrip(project, (_, rows) => ({ cells: new Map([[`${row(rows, id)},${column}`, cell]]) }), locale);
  const struck = (text) => ({ text, font: { strikethrough: true } });
  const italic = (text) => ({ text, font: { italic: true } });
  const runs = (...all) => ({ richText: all.map((run) => (typeof run === 'string' ? { text: run } : run)) });

  test.each([
    [runs('Go ', struck('there'), 'here.'), 'Go here.'],
    [runs('Go ', struck('there'), ' here.'), 'Go here.'],
    [runs('Go here ', struck('now'), '.'), 'Go here.'],
    [runs('Go ', italic('right here '), 'now.'), 'Go *right here* now.'],
    [{ value: 'Go\u00a0here,\u00a0now.' }, 'Go here, now.'],
    [{ value: 'Go, Mr.\u00a0Ash.' }, 'Go, Mr.\u00a0Ash.'],
    [runs('Go *', italic('here'), '* now.'), 'Go *here* now.'],
  ])('rich text %#', async (cell, expected) => {
    const project = smallProject();
    await withCell(project, 'start/l1', cell);
    expect(JSON.parse(project.read(SCENES)).start.lines[1].text).toBe(expected);
  });

  test.each([
    ['start/l1', { type: 'error', value: '#N/A' }, 'the error #N/A'],
    ['start/l1', { value: '#VALUE!' }, 'the error #VALUE!'],
    ['start/l1', { value: 0.5, style: { numFmt: '0%' } }, 'the number 0.5'],
    ['start/l1', { value: 'Hi', formula: '', formulaType: 'shared', formulaSharedIndex: 0 }, 'a formula'],
    ['start/l1', { value: 'Gone.', style: { font: { strikethrough: true } } }, 'struck out'],
    ['start/l1', { value: 'A thought.', style: { font: { italic: true } } }, 'all in italics'],
    ['start/title', runs('A ', italic('Title')), 'cannot show'],
  ])('%s, %j', async (id, cell, fault) => {
    expect((await withCell(smallProject(), id, cell)).faults).toEqual([expect.stringMatching(`${id}.*${fault}`)]);
  });

  test('a colored cell in the far corner changes nothing', async () => {
    const project = smallProject();
    const { story, texts } = project.load();
    const parts = unzipSync(await sheetOf(rowsOf(story, texts)));
    const name = 'xl/worksheets/sheet1.xml';
    const corner = '<row r="5000"><c r="XFD5000" s="1"/></row></sheetData>';
    parts[name] = strToU8(strFromU8(parts[name]).replace('</sheetData>', corner));
    expect(await readSheet(zipSync(parts))).toHaveLength(rowsOf(story, texts).length);
  });

  test('a row with only an id and a translation is taken, unless it would replace one', async () => {
    const project = smallProject();
    const added = (text) => (_, rows) => ({ rows: [rows[0], ['start/l1', null, null, null, null, text]] });
    expect(await roundTrip(project, added('Ni esto.'), 'es')).toMatchObject({ translated: 1, faults: [] });
    expect((await roundTrip(project, added('Ni eso.'), 'es')).faults).toEqual([expect.stringContaining('“Ni esto.”')]);
  });

  test('a plural case that the language lacks is named by its key', async () => {
    const text = '{count, plural, few {# partidas} other {# partidas}}';
    const { faults } = await withCell(smallProject(), 'interface/saves.count', { value: text }, SPANISH, 'es');
    expect(faults).toEqual([expect.stringMatching(/saves\.count.*few/)]);
    const { status } = smallProject({ 'messages/es/saves.json': { count: text } })
      .load()
      .translations.get('es');
    expect(status.problems).toMatchObject([{ field: 'count', message: expect.stringContaining('few') }]);
  });
});

describe('a second delivery', () => {
  /** Each call fills the same export anew, and imports it. */
  function deliverer(project) {
    const exports = [];
    const fill = (wordings) => (_, rows) => {
      exports.push(rows);
      return { rows: exports[0].map((row) => (row[0] in wordings ? row.with(SPANISH, wordings[row[0]]) : row)) };
    };
    return (wordings) => roundTrip(project, fill(wordings), 'es');
  }
  const FIRST = { 'start/l1': 'Ni esto.', 'start/title': 'Un título' };
  const SPANISH_FILE = 'story/tale/translations/es/scenes.json';

  test('of the same sheet replaces the first, and says where', async () => {
    const project = smallProject();
    const deliver = deliverer(project);
    await deliver(FIRST);
    await deliver({ ...FIRST, 'start/l1': 'Ni eso.' });
    const { faults, replaced } = await deliver({ ...FIRST, 'start/l1': 'Ni aquello.' });
    expect([faults, replaced]).toEqual([[], [expect.stringContaining('replaces “Ni eso.”')]]);
    expect(project.read(SPANISH_FILE)).toContain('Ni aquello.');
  });

  test('replaces neither an edit in the files nor another person’s work', async () => {
    const project = smallProject();
    const deliver = deliverer(project);
    const refused = [expect.stringContaining('both here and in the files')];
    await deliver(FIRST);
    expect((await deliver({ 'start/l1': 'Tampoco.' })).faults).toEqual(refused);
    project.replace(SPANISH_FILE, 'Ni esto.', 'Nada.');
    expect((await deliver({ ...FIRST, 'start/l1': 'Ni eso.' })).faults).toEqual(refused);
  });
});
