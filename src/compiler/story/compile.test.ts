import { describe, expect, test } from 'vitest';
import { aside, book, choice, ending, fork, input, keepsake, scene, storyFiles } from '../testing/small-story.ts';
import { compileStory, describeProblem } from './compile.ts';

const errors = (scenes, more) => compileStory(storyFiles(scenes, more)).problems.map(describeProblem);
const inStart = (start, more) =>
  errors({ start, finale: ending() }, more).map((error) => error.replace('story/tale/scenes.json › start › ', ''));
const onLine = (line) => scene({ lines: [line], nextScene: 'finale' });
const onChoice = (rest) => fork(choice('go', 'finale', rest));

describe('files', () => {
  const text = JSON.stringify({ start: ending() }, null, 2);

  test('a byte order mark, CRLF and a $schema key change nothing', () => {
    const saved = `\uFEFF${text.replace('{', '{ "$schema": "x",').replaceAll('\n', '\r\n')}`;
    expect(compileStory(storyFiles(saved))).toEqual(compileStory(storyFiles(text)));
    expect(errors(saved)).toEqual([]);
  });

  test.each(['\n', '\r\n'])('a syntax error names its line, and is the only error', (newline) => {
    expect(errors(text.replace('"One",', '"One"').replaceAll('\n', newline))).toEqual([
      'story/tale/scenes.json › line 4: This is not JSON: comma expected.',
    ]);
  });

  test.each(['', '[]', '{ "a": 1, }', '{ /* note */ }'])('%j is refused', (broken) => {
    expect(errors(broken)).toEqual([expect.stringContaining('story/tale/scenes.json › line 1: ')]);
  });

  test('a comma too many is found on its own line', () => {
    expect(errors('{\n"start": [1,\n]}')).toEqual([expect.stringMatching(/line 2: .*remove the comma/)]);
  });

  test('nesting past the limit is refused by file and line, and nesting near it is read', () => {
    const nested = (depth) =>
      `${'{"if":{"via":"go"},"lines":['.repeat(depth)}{"id":"a","text":"Hi."}${']}'.repeat(depth)}`;
    const withDepth = (depth) =>
      JSON.stringify({ start: fork(choice('go', 'end')), end: ending({ lines: ['@'] }) }).replace(
        /\{"id":"l0","text":"@"\}/,
        nested(depth),
      );
    expect(errors(withDepth(1000))).toEqual([expect.stringMatching(/scenes\.json › line 1: .*more than 100 deep/)]);
    expect(errors(withDepth(45))).toEqual([]);
  });

  test('a key written twice', () => {
    expect(errors(text.replace('"title"', '"chapter": "Two",\n"title"'))).toEqual([
      'story/tale/scenes.json › line 4: "chapter" is written twice.',
    ]);
  });

  test('a scene id used in two files', () => {
    expect(errors({ start: ending() }, { 'tale/z.json': { start: ending() } })).toEqual([
      'story/tale/z.json › start: The id "start" is already used in story/tale/scenes.json.',
    ]);
  });

  test.each(['stray.json', 'drafts/stray.json'])('%s is outside any book', (path) => {
    expect(errors({ start: ending() }, { [path]: { stray: ending() } })).toEqual([
      expect.stringContaining(`story/${path}: This is outside any book`),
    ]);
  });

  test('ids that every object has as properties are ordinary ids', () => {
    expect(errors({ start: scene({ nextScene: 'constructor' }), constructor: ending() })).toEqual([]);
    expect(inStart(scene({ nextScene: 'toString' }))).toEqual(['nextScene: "toString" is not a scene in this book.']);
  });
});

describe('shape', () => {
  test.each([
    [onLine({ emotion: 'hapy' }), /^lines\[l0\]\.emotion: "hapy" is not one of .* Did you mean "happy"\?$/],
    [onLine({ speakr: 'ada' }), /^lines\[l0\]: There is no field "speakr" here\. Did you mean "speaker"\?$/],
    [onLine({ if: { flags: 'lit' } }), /^lines\[l0\]\.if\.flags: .* Did you mean "flag"\?$/],
    [onLine({ if: { via: 'go' }, lines: [{ pose: 'fly' }] }), /^lines\[0\]\.lines\[l0\]\.pose: "fly"/],
    [scene({ lines: [{ id: undefined }, { id: undefined }], nextScene: 'finale' }), /^lines\[0\]\.id: .*story:stamp/],
    [onChoice({ label: undefined }), /^choices\[go\]\.label: This is missing\.$/],
    [onChoice({ needs: { luck: { atLeast: 1 } } }), /^choices\[go\]\.lacks: /],
    [onLine({ text: ' ' }), /^lines\[l0\]\.text: This is empty\.$/],
    [scene({}), /exactly one of/],
  ])('error %# names its field and the fix', (start, message) => {
    expect(inStart(start)).toEqual([expect.stringMatching(message)]);
  });

  test('a malformed id', () => {
    expect(errors({ start: ending(), 'the end': ending() })).toEqual([
      expect.stringMatching(/› the end: An id is made of/),
    ]);
  });
});

describe('references', () => {
  const things = { 'tale/items.json': { lamp: keepsake() }, 'tale/evidence.json': { note: keepsake() } };
  const present = (accepts) =>
    scene({
      present: { prompt: 'Show.', answers: [{ accepts, nextScene: 'finale' }], otherwise: { nextScene: 'finale' } },
    });

  test.each([
    ['choices[go].nextScene', 'finale', fork(choice('go', 'finael'))],
    ['nextScene[0].scene', 'finale', scene({ nextScene: [{ scene: 'Finale' }] })],
    ['input.nextScene', 'finale', scene({ input: input('final') })],
    ['bg', 'room', ending({ bg: 'rom' })],
    ['bgm', 'theme', ending({ bgm: 'thema' })],
    ['cast', 'ada', ending({ cast: ['Ada'] })],
    ['ending.picture', 'room', scene({ ending: { label: 'End', color: '#ffffff', picture: 'rooms' } })],
    ['lines[l0].sound', 'bell', onLine({ sound: 'bells' })],
    ['lines[l0].speaker', 'ada', onLine({ speaker: 'adda' })],
    ['lines[l0].moods', 'ada', onLine({ moods: { adda: 'sad' } })],
    ['lines[l0].items', 'lamp', onLine({ items: ['lump'] })],
    ['lines[l0].relies', 'secret', onLine({ introduces: ['secret'], relies: ['secrets'] })],
    ['lines[l0].text', 'power', scene({ lines: ['{powr}'], input: input('finale') })],
    ['lines[l0].if', 'nerve', onLine({ if: { any: [{ not: { nerv: { atLeast: 1 } } }] } })],
    ['lines[l0].if.flag', 'lit', onLine({ flags: ['lit'], if: { flag: 'lid' } })],
    ['lines[l0].if.seenEnding', 'finale', onLine({ if: { seenEnding: 'final' } })],
    ['lines[0].if.from', 'start', onLine({ if: { from: 'stat' }, lines: ['Inside.'] })],
    ['choices[go].if.via', 'go', onChoice({ if: { via: 'goo' } })],
    ['choices[go].effects', 'luck', onChoice({ effects: { lucky: 1 } })],
    ['choices[go].evidence', 'note', onChoice({ evidence: ['notes'] })],
    ['present.answers[0].accepts', 'note', present(['nose'])],
    ['timeoutChoiceId', 'go', { ...onChoice(), timeLimit: 5, timeoutChoiceId: 'got' }],
  ])('an unknown id in %s suggests "%s"', (field, meant, start) => {
    const [error, ...others] = inStart(start, things);
    expect([error.split(': ')[0], error.split('. ').at(-1), others]).toEqual([field, `Did you mean "${meant}"?`, []]);
  });

  test('ids used twice in a scene', () => {
    expect(
      inStart(scene({ lines: [{ id: 'a' }, { id: 'a' }], choices: [choice('go', 'finale'), choice('go', 'finale')] })),
    ).toEqual([
      'lines[a]: The id "a" is used twice in this scene.',
      'choices[go]: The id "go" is used twice in this scene.',
    ]);
  });

  test('a former id that means another scene', () => {
    expect(errors({ start: ending({ formerIds: ['old', 'other'] }), other: ending({ formerIds: ['old'] }) })).toEqual([
      'story/tale/scenes.json › start › formerIds: "other" already means the scene "other".',
      'story/tale/scenes.json › other › formerIds: "old" already means the scene "start".',
    ]);
  });

  test('a target in another book', () => {
    const other = { 'other/book.json': book({ start: 'far' }), 'other/a.json': { far: ending() } };
    expect(inStart(scene({ nextScene: 'far' }), other)).toEqual(['nextScene: "far" is not a scene in this book.']);
  });

  test('ids in a book and in an achievement', () => {
    const more = {
      'tale/book.json': book({ chapterMusic: { Once: 'theme' }, inherits: ['prequel'] }),
      'achievements.json': {
        done: { title: 'Done', description: 'Done.', icon: 'star', when: { endings: ['start'] } },
      },
    };
    expect(inStart(scene({ nextScene: 'finale' }), more)).toEqual([
      'story/tale/book.json › chapterMusic: "Once" is not a chapter in this book. Did you mean "One"?',
      'story/tale/book.json › inherits: "prequel" is not a book.',
      'story/achievements.json › done › when.endings: "start" is not an ending.',
    ]);
  });
});

test('an aside named like evidence that can be presented is faulted where it is written', () => {
  const present = {
    prompt: 'Show.',
    answers: [{ accepts: ['key'], nextScene: 'finale' }],
    otherwise: { nextScene: 'finale' },
  };
  const start = scene({ lines: ['Look.', aside('note')], present });
  expect(inStart(start, { 'evidence.json': { key: keepsake(), note: keepsake() } })).toEqual([
    'lines[note]: "note" is also evidence that can be presented here. Use another id.',
  ]);
});
