import { expect, test } from 'vitest';
import { frameOf, sceneryOf, stagingsOf, writingIn } from './staging.ts';
import { NO_MEMORY } from './state.ts';
import { beginBook } from './step.ts';
import { EMPHASIS } from './text.ts';

const story = {
  characters: { ...Object.fromEntries([...'abcdef'].map((id) => [id, { figure: id, hero: id === 'a' }])), voice: {} },
  effects: { gift: { givesWand: true } },
  backgrounds: {
    room: { spots: { desk: 'A desk.', stair: 'Place: a stair.' } },
    yard: {},
    portrait: { composed: true, spots: { b: 'Her face.' } },
  },
  evidence: { note: {} },
  items: {},
  books: { tale: { bgm: 'theme', start: 'one', counters: {}, scenery: { noBell: { not: { flag: ['rung'] } } } } },
};
const scene = { book: 'tale', chapter: 'One', bg: 'room', caption: 'A room.', cast: ['a', 'b'] };
const beatOf = ({ asides = [], aside, returns, ...line }) => ({
  line: { text: 'Well.', ...line },
  asides,
  aside,
  returns,
});
const all = (lines, change = {}) => stagingsOf(story, { ...scene, ...change }, { beats: lines.map(beatOf) }).slice(1);
const staged = (...lines) => all(lines).at(-1);
const castOf = (...lines) => staged(...lines).cast.map(({ id, pose, lit }) => `${id} ${pose}${lit ? '' : ' dim'}`);
const shotsOf = (lines, change) =>
  all(lines, change).map(({ shot }) => [shot.kind, ...shot.people, shot.spot ?? shot.thing ?? ''].join(' ').trim());
const each = (field, ...lines) => Object.fromEntries(staged(...lines).cast.map((it) => [it.id, it[field]]));
const slotsOf = (...lines) => Object.fromEntries(staged(...lines).cast.map(({ id, mark }) => [id, mark.slot]));
const [A, B, C] = [{ speaker: 'a' }, { speaker: 'b' }, { speaker: 'c' }];

test('a change of setting, caption or music lasts', () => {
  const change = { bg: 'yard', caption: 'A yard.', bgm: 'tense' };
  expect(staged(change, {})).toMatchObject(change);
});

test('a speaker joins and is the one lit, unless offstage or only a voice', () => {
  expect(castOf(C)).toEqual(['a stand dim', 'b stand dim', 'c stand']);
  expect(castOf({ ...C, offstage: true }, { speaker: 'voice' })).toEqual(['a stand', 'b stand']);
});

test('on a full stage a new speaker takes the last place', () => {
  expect(staged({ cast: [...'abcde'] }, { speaker: 'f' }).cast.map(({ id }) => id)).toEqual([...'abcdf']);
});

test('nobody stands before a picture with its people painted in, but the camera can find them there', () => {
  expect(castOf({ bg: 'portrait', ...A })).toEqual([]);
  const closeUps = [
    { bg: 'portrait', shot: 'close', ...A },
    { shot: 'close', ...B },
  ];
  expect(shotsOf(closeUps)).toEqual(['wide', 'detail b']);
});

test('a pose follows the emotion, but someone sitting stays so until stood up or moved elsewhere', () => {
  const [sit, fright] = [{ poses: { a: 'sit' } }, { ...A, emotion: 'afraid' }];
  expect(castOf(fright)[0]).toBe('a recoil');
  expect(castOf(sit, fright)[0]).toBe('a sit');
  for (const rise of [{ ...A, pose: 'stand' }, { bg: 'yard' }, { marks: { a: 'center' } }])
    expect(castOf(sit, rise)[0]).toBe('a stand');
});

test('people keep their places when others come and go', () => {
  expect(slotsOf({})).toEqual({ a: -1, b: 1 });
  expect(slotsOf(C)).toEqual({ a: -1, b: 1, c: 2 });
  expect(slotsOf(C, { exit: { b: 'left' } })).toEqual({ a: -1, c: 2 });
  expect(slotsOf({ enter: { c: 'left' } })).toEqual({ c: -2, a: -1, b: 1 });
});

test('a written mark is kept, and whoever stood there makes room', () => {
  const { a, b } = slotsOf({ marks: { a: 'right near' } }, C);
  expect(a).toBe(1);
  expect(b).not.toBe(1);
  const marks = each('mark', { marks: { b: 'stair' } }, { marks: { a: 'b' } }, {});
  expect(marks).toMatchObject({ a: { spot: 'stair', paces: -1 }, b: { spot: 'stair', paces: 0 } });
});

test('everyone turns to the speaker, who faces whom they address', () => {
  expect(each('toward', C)).toEqual({ a: 'c', b: 'c', c: 'a' });
  expect(each('toward', { ...C, to: 'b' }, B)).toEqual({ a: 'b', b: 'c', c: 'b' });
});

test('a back stays turned until its owner speaks; presence and a bare face last', () => {
  const line = { gestures: { a: 'turnAway', b: 'unmask' }, presence: { b: 0.5 } };
  expect(staged(line, B).cast).toMatchObject([{ turnedAway: true }, { unmasked: true, presence: 0.5 }]);
  expect(each('turnedAway', line, A).a).toBe(false);
});

test('someone who appears by unmasking stands as the masked one stood', () => {
  const masked = { marks: { b: 'farRight far' }, poses: { b: 'kneel' } };
  const [, bare] = staged(masked, { cast: ['a', 'c'], gestures: { c: 'unmask' } }).cast;
  expect(bare).toMatchObject({ id: 'c', pose: 'kneel', mark: { slot: 2, depth: -1 } });
});

test('talk is held in a two-shot, and strong feeling is pushed in on', () => {
  const talk = [{}, A, B, A, { ...B, emotion: 'grieving' }, A];
  expect(shotsOf(talk)).toEqual(['wide', 'two a b', 'two a b', 'two a b', 'close b', 'two a b']);
  expect(all(talk)[4].cue.transition).toBe('push');
});

test('an entrance is seen from afar, and what is found from close by', () => {
  expect(shotsOf([{}, A, C, { evidence: ['note'] }])).toEqual(['wide', 'two a b', 'wide', 'detail note']);
});

test('a written detail holds until somebody speaks', () => {
  const lines = [{ shot: 'detail', subject: 'desk' }, {}, {}, {}, A];
  expect(shotsOf(lines)).toEqual([...Array(4).fill('detail desk'), 'two a b']);
});

test.each([
  [{ shot: 'close', subject: 'b', ...A }, 'close b'],
  [{ shot: 'two' }, 'two a b'],
  [{ subject: 'b.hand' }, 'detail b'],
  [{ subject: ['a', 'f'] }, 'close a'],
  [{ shot: 'close', subject: 'f' }, 'wide'],
  [{ effect: 'gift' }, 'detail a'],
])('%j is shot as "%s"', (line, shot) => {
  expect(shotsOf([line])).toEqual([shot]);
});

test('after an aside the stage is as it was', () => {
  const aside = { aside: 'look', spot: 'desk' };
  const [, before, inside, , after] = all([
    { asides: [aside] },
    { ...A, asides: [aside] },
    { aside, caption: 'A desk.' },
    { aside, ...C, emotion: 'angry', moods: { a: 'sad' } },
    { ...A, returns: true, asides: [aside] },
  ]);
  expect(inside).toMatchObject({ caption: 'A desk.', shot: { spot: 'desk' } });
  expect({ ...after, cue: null }).toEqual({ ...before, cue: null });
  expect(after.cue.speaker).toBeUndefined();
});

test('the shot shows an aside where it first appears, and at the last line', () => {
  const asides = [{ aside: 'look', spot: 'desk' }];
  const lines = [{}, A, ...[B, A, B, A].map((line) => ({ ...line, asides }))];
  expect(shotsOf(lines)).toEqual(['wide', 'two a b', 'wide', 'two a b', 'two a b', 'wide']);
});

test('scenery is the facts that hold', () => {
  const { state } = beginBook(story.books.tale);
  expect([state, { ...state, flags: ['rung'] }].map((it) => sceneryOf(story, 'tale', it))).toEqual([['noBell'], []]);
});

test('an ending may name its own frame', () => {
  expect([scene, { ...scene, ending: { picture: 'portrait' } }].map(frameOf)).toEqual(['room', 'portrait']);
});

test('a setting’s writing is the first variant that holds, with what was typed', () => {
  const writing = { name: '{pet}’s', notice: [{ if: { flag: ['shut'] }, text: 'Shut' }], sign: [{ text: 'Inn' }] };
  const inn = { backgrounds: { inn: { writing }, field: {} } };
  const state = (...flags) => ({ flags, variables: { pet: 'Rex' }, counters: {}, memory: NO_MEMORY });
  expect(writingIn(inn, 'inn', state())).toEqual({ name: 'Rex’s', sign: 'Inn' });
  expect(writingIn(inn, 'inn', state('shut')).notice).toBe('Shut');
  expect(writingIn(inn, 'field', state())).toBeUndefined();
});

const HUG = { touch: { a: ['embrace', 'b'] } };

test('a touch brings two together in one shot, and lasts', () => {
  expect(each('touching', HUG, A, {})).toEqual({
    a: { kind: 'embrace', other: 'b', leads: true },
    b: { kind: 'embrace', other: 'a', leads: false },
  });
  expect(slotsOf(HUG).a).toBe(slotsOf(HUG).b);
  expect(shotsOf([{}, HUG, { ...C, shot: 'two', subject: ['a', 'c'] }]).slice(1)).toEqual(['two a b', 'wide']);
});

test.each([
  { touch: { b: 'none' } },
  { marks: { b: 'farRight' } },
  { exit: { b: 'right' } },
  { bg: 'yard' },
  { cast: [...'abc'], touch: { c: ['hand', 'b'] } },
])('%j ends a touch', (line) => expect(each('touching', HUG, line).a).toBeUndefined());

test('a sitter who touches someone stays seated, and is come to', () => {
  const [a, b] = staged({ marks: { a: 'desk' }, poses: { a: 'seated' } }, HUG).cast;
  expect(a).toMatchObject({ pose: 'seated', mark: { spot: 'desk', paces: 0 } });
  expect(b.mark.spot).toBe('desk');
});

test('hands meet for one line, and then the other has the thing', () => {
  const giving = { holds: { a: 'note' }, gives: { a: 'b' } };
  expect(each('touching', giving).a.kind).toBe('give');
  expect(each('touching', giving, {}).a).toBeUndefined();
  expect(each('holds', giving, {})).toEqual({ b: 'note' });
  expect(each('holds', giving, { holds: { b: 'none' } })).toEqual({});
});

test('mood, dress and what is held last through plain speech, an exit and a new setting', () => {
  const first = { moods: { b: 'sad' }, dress: { b: 'coat' }, holds: { b: 'note' } };
  const [, b] = staged(first, B, { exit: { b: 'right' } }, { bg: 'yard' }, B).cast;
  expect(b).toMatchObject({ emotion: 'sad', dress: 'coat', holds: 'note' });
  expect(each('emotion', first, { ...B, emotion: 'neutral' }).b).toBe('neutral');
});

test('two who are side by side keep their sides for the next touch', () => {
  expect(each('mark', HUG, { touch: { b: ['hand', 'a'] } })).toEqual(each('mark', HUG));
});

test('written scenery lasts until another list, through a new setting, and an aside leaves it as it was', () => {
  const aside = { aside: 'look' };
  const lines = [
    {},
    { scenery: ['shut'] },
    { bg: 'yard' },
    { aside, scenery: ['lit'] },
    { returns: true },
    { scenery: [] },
  ];
  const lists = all(lines, { scenery: ['open'] }).map(({ scenery }) => scenery);
  expect(lists).toEqual([['open'], ['shut'], ['shut'], ['lit'], ['shut'], []]);
});

test.each([
  [`${EMPHASIS}Not true,${EMPHASIS} it says, to “nobody.” ${EMPHASIS}Nor this.${EMPHASIS}`, 'Not true\nNor this.'],
  ['“‘It didn’t land.’ Why keep it?”', 'It didn’t land.'],
  ['—«No cayó». ¿Por qué?', 'No cayó'],
  ['It says “{power}” twice.', 'fire'],
  ['Keep out.', 'Keep out.'],
])('a setting that quotes is given the quoted words of %s', (text, quoted) => {
  const backgrounds = { page: { quotes: true }, wall: {} };
  const [page, wall] = ['page', 'wall'].map((id) =>
    writingIn({ backgrounds }, id, { variables: { power: 'fire' } }, text),
  );
  expect([page, wall]).toEqual([{ quoted }, undefined]);
});
