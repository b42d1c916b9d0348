import { describe, expect, it } from 'vitest';
import { pitchOf } from './bars.ts';
import { readScore } from './score.ts';

const HEAD = 'chord D D2 D3 A3 D4 F#4\nchord G G2 D3 B3 D4 G4\n';

/** Each note as pitch, beat and length. */
function notes(music: string, options = '') {
  const score = readScore(`${HEAD}part tune harp ${options}\nsection A\n${music}`);
  return score.parts[0]?.notes.map(({ pitch, beat, length }) => `${pitch} ${beat} ${length}`);
}

describe('notation', () => {
  it('numbers pitches as MIDI does', () => {
    expect(['C4', 'A4', 'F#5', 'Bb1', 'Cb4'].map(pitchOf)).toEqual([60, 69, 78, 34, 59]);
  });

  it('carries a length on within a bar, and gives a bare note the whole bar', () => {
    expect(notes('tune: C4:1 D4 r:.5 E4:1.5 | G4')).toEqual(['60 0 1', '62 1 1', '64 2.5 1.5', '67 4 4']);
  });

  it('ties across a bar line and a continued line, past a comment', () => {
    expect(notes('tune: C4 // held\n  | _:1 r:3')).toEqual(['60 0 5']);
  });

  it('repeats a short line, taking numbered voices from each chord', () => {
    expect(notes('chords: D | G\ntune: 1:2 3^+5,')).toEqual([
      '38 0 2',
      '69 2 2',
      '54 2 2',
      '43 4 2',
      '71 6 2',
      '55 6 2',
    ]);
  });

  it('moves a held voice when the chord changes', () => {
    expect(notes('chords: D:3 G:1\ntune: 3')).toEqual(['57 0 3', '59 3 1']);
  });

  it('lets a pedalled note ring until the chord changes', () => {
    expect(notes('chords: D:3 G:1\ntune: 2:1 3 r 3', 'pedal')).toEqual(['50 0 3', '57 1 2', '59 3 1']);
  });

  it('holds a common tone in a tied part', () => {
    expect(notes('chords: D | G\ntune: 4', 'tied')).toEqual(['62 0 8']);
  });

  it('adds a line’s shift to the score’s transposition', () => {
    expect(notes('tune+12: C4\ntranspose -2')).toEqual(['70 0 4']);
  });

  it('copies an earlier section without changing it', () => {
    expect(notes('chords: D\ntune: 1\nsection B from A\nchords: G\nsection C from A')).toEqual([
      '38 0 4',
      '43 4 4',
      '38 8 4',
    ]);
  });
});

describe('a mistake is reported with its place', () => {
  it.each([
    ['tune: C4 | C4:3', 'section A: tune: bar 2 has 3 beats, not 4'],
    ['tune: C4 | C4:x', 'section A: tune: cannot read "C4:x" in bar 2'],
    ['tune: C4:0 C4:4', 'section A: tune: cannot read "C4:0" in bar 1'],
    ['tune: H4', 'section A: tune: "H4" is not a note'],
    ['tune: _', 'section A: tune: a line cannot start with a tie'],
    ['tune: C4 | C1', 'section A: tune: C1 in bar 2 is outside C2-G7'],
    ['tune: 3', 'section A: tune: "3" has no chord to come from'],
    ['chords: D\ntune: 6', 'section A: tune: D has no voice 6'],
    ['chords: Q\ntune: 1', 'section A: chords: unknown chord "Q"'],
    ['chords: D | G | D\ntune: 1 | 2', 'section A: tune: 2 bars do not fit a section of 3'],
    ['tune: C4\ndynamics: loud', 'section A: unknown dynamic "loud"'],
    ['tune: C4\npace: 0', 'section A: 0 is not above zero'],
    ['tune: C4\nsection B', 'section B: it is empty'],
    ['tune: r', 'part tune never plays'],
    ['tuba: C4', '"tuba: C4": unknown part "tuba"'],
    ['part low kazoo', '"part low kazoo": unknown instrument "kazoo"'],
    ['part low harp wet', '"part low harp wet": unknown option "wet"'],
    ['part low harp pan=', '"part low harp pan=": "" is not a number'],
    ['part tune flute', '"part tune flute": there is already a part "tune"'],
    ['tempo fast', '"tempo fast": "fast" is not a number'],
    ['tempo 0', '"tempo 0": 0 is not above zero'],
    ['section B from Z', '"section B from Z": no earlier section "Z"'],
    ['section B A', '"section B A": write "section NAME" or'],
    ['swing 3', '"swing 3": not a statement'],
  ])('%j', (music, message) => {
    expect(() => notes(music)).toThrow(message);
  });

  it('refuses music outside a section, and a score without one', () => {
    expect(() => readScore('part tune harp\ntune: C4')).toThrow('"tune: C4": music must follow a section');
    expect(() => readScore('')).toThrow('the score has no sections');
  });
});
