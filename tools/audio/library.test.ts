import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadStory } from '../../src/compiler/story/load.ts';
import { pitchOf } from './bars.ts';
import { BEDS } from './beds.ts';
import { INSTRUMENTS } from './instruments.ts';
import { ASSETS, listPieces, loadScore } from './library.ts';
import { secondsAt } from './perform.ts';
import { SAMPLE_RATE } from './samples.ts';
import type { Note } from './score.ts';

const { story } = loadStory();
const pieces = listPieces();
const MOTIFS = {
  theme: 'F#5 A5 E6 D6 B5 C#6',
  minorTheme: 'F5 A5 E6 D6 Bb5 C#6',
  luna: 'F#5 E5 F#5 B5 A5 C#5',
  door: 'D3 F3 Eb3 C#3',
  wren: 'F#5 F#5 A5 E5 B4',
  minorWren: 'F5 F5 A5 E5 Bb4',
  sevenNotes: 'F#5 A5 E6 D6 B5 C#6 D6',
};

function intervals(pitches: number[]) {
  return ` ${pitches
    .slice(1)
    .map((pitch, index) => pitch - (pitches[index] ?? 0))
    .join(' ')} `;
}

/** The pieces in which some part’s top line is the motif, in any key. */
function quoting(motif: string) {
  const shape = intervals(motif.split(' ').map(pitchOf));
  const plays = ({ notes }: { notes: Note[] }) =>
    intervals(notes.filter((_, index) => !notes[index + 1]?.order).map((note) => note.pitch)).includes(shape);
  return pieces.filter((piece) => loadScore(piece).parts.some(plays)).map((piece) => piece.id);
}

describe.each([
  ['music', 'tracks'],
  ['sounds', 'sounds'],
])('%s', (kind, catalogue) => {
  // One that brings a file of its own has no score.
  const ids = Object.entries(story[catalogue]).flatMap(([id, { file }]) => (file ? [] : id));

  it('has a score for every id in the catalogue, and no other', () => {
    expect(pieces.flatMap((piece) => (piece.kind === kind ? piece.id : [])).sort()).toEqual(ids.toSorted());
  });

  it('has both rendered files for every id, and no other', () => {
    expect(readdirSync(join(ASSETS, kind)).sort()).toEqual(ids.flatMap((id) => [`${id}.mp3`, `${id}.ogg`]).sort());
  });

  it('is rendered at 44.1 kHz', () => {
    // The rate's place in a Vorbis file's first header.
    const rates = ids.map((id) => readFileSync(join(ASSETS, kind, `${id}.ogg`)).readUInt32LE(40));
    expect([...new Set(rates)]).toEqual([SAMPLE_RATE]);
  });

  it.each([
    ['ogg', 'OggS'],
    ['mp3', 'ID3'],
  ])('has real %s files', (format, signature) => {
    for (const id of ids) {
      const start = readFileSync(join(ASSETS, kind, `${id}.${format}`)).toString('latin1', 0, signature.length);
      expect(start, id).toBe(signature);
    }
  });
});

it('has both files for every bed, each small and 12 dB or more under the music', () => {
  const files = Object.keys(BEDS).flatMap((id) => [`${id}.mp3`, `${id}.ogg`]);
  expect(readdirSync(join(ASSETS, 'ambience'))).toEqual(expect.arrayContaining(files));
  for (const file of files) expect(statSync(join(ASSETS, 'ambience', file)).size, file).toBeLessThan(320e3);
  // A file may miss its loudness by 1, and so may a track.
  for (const { loudness } of Object.values(BEDS)) expect(loudness).toBeLessThanOrEqual(-20 - 12 - 2);
});

it('keeps all the audio under 45 MB', () => {
  const files = pieces.flatMap(({ kind, id }) => ['ogg', 'mp3'].map((format) => join(ASSETS, kind, `${id}.${format}`)));
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(45e6);
});

it.each(pieces.filter((piece) => piece.kind === 'music'))('$id is a loop of 45 to 90 s at -20 LUFS', (piece) => {
  const score = loadScore(piece);
  expect(secondsAt(score, score.length)).toBeGreaterThanOrEqual(45);
  expect(secondsAt(score, score.length)).toBeLessThanOrEqual(90);
  expect(score.loudness).toBe(-20);
});

it.each([
  [
    'theme',
    [
      'starwood',
      'home',
      'arrival',
      'starfall',
      'dream',
      'seventhStar',
      'closeKeeper',
      'closeScholar',
      'mmInquiry',
      'mmTuner',
    ],
  ],
  ['minorTheme', ['mystery', 'duel']],
  ['luna', ['luna', 'starwood', 'starfall', 'door', 'seventhStar', 'closeLuna', 'mmGovernors']],
  ['door', ['door', 'umbral', 'collapse', 'seventhStar', 'closeDark', 'mmGovernors']],
  ['wren', ['wren', 'seventhStar', 'closeWakes']],
  ['minorWren', ['collapse', 'closeFades']],
] as const)('shares the %s motif', (motif, ids) => {
  expect(quoting(MOTIFS[motif])).toEqual(expect.arrayContaining([...ids]));
});

it('saves the theme’s seventh note for the true ending', () => {
  expect(quoting(MOTIFS.sevenNotes)).toEqual(['seventhStar', 'closeSeventhStar']);
});

it('keeps the pitched effects to D, E and A, but for the Door’s E flat', () => {
  const unpitched = [INSTRUMENTS.breath, INSTRUMENTS.woodblock];
  const inKey = ['D0', 'E0', 'A0'].map((name) => pitchOf(name) % 12);
  const strays = pieces
    .filter(({ kind, id }) => kind === 'sounds' && !id.startsWith('close'))
    .flatMap((piece) =>
      loadScore(piece)
        .parts.filter((part) => !unpitched.includes(part.instrument))
        .flatMap((part) => part.notes.filter((note) => !inKey.includes(note.pitch % 12)))
        .map((note) => [piece.id, note.pitch]),
    );
  expect(strays).toEqual([['door', pitchOf('Eb3')]]);
});
