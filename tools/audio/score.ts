import { countBars, EPSILON, pitchOf, readBars, type Token } from './bars.ts';
import {
  type Notation,
  type PartLine,
  positive,
  readNotation,
  type ScorePart,
  type ScoreSettings,
  type Section,
  within,
} from './notation.ts';

const VELOCITIES: Readonly<Record<string, number>> = { pp: 50, p: 59, mp: 68, mf: 78, f: 89, ff: 100 };

export interface Note {
  pitch: number;
  beat: number;
  length: number;
  marks: string;
  /** Its place in a chord, from 0, for rolling. */
  order: number;
}

export interface Point {
  beat: number;
  value: number;
}

export interface Score extends ScoreSettings {
  length: number;
  parts: (ScorePart & { notes: Note[] })[];
  dynamics: Point[];
  /** The share of the tempo at which each bar is played. */
  paces: number[];
}

interface Chord extends Token {
  pitches: number[];
}

function readChords(section: Section, notation: Notation, barCount: number): Chord[] {
  return readBars(section.lines.get('chords')?.text ?? 'r', notation.settings.beats, barCount).map((token) => {
    const pitches = notation.voicings.get(token.name);
    if (!pitches) throw new Error(`unknown chord "${token.name}"`);
    return { ...token, pitches };
  });
}

function chordsUnder({ beat, length }: Token, chords: Chord[]): Chord[] {
  return chords.filter((chord) => chord.beat < beat + length - EPSILON && chord.beat + chord.length > beat + EPSILON);
}

/** A numbered note is a voice of the chord, and moves when the chord does. */
function spell(name: string, token: Token, chords: Chord[]): Omit<Note, 'marks' | 'order'>[] {
  const [, voice, octaves = ''] = /^(\d)(\^*|,*)$/.exec(name) ?? [];
  if (!voice) return [{ pitch: pitchOf(name), beat: token.beat, length: token.length }];
  const under = chordsUnder(token, chords);
  if (under.length === 0) throw new Error(`"${name}" has no chord to come from`);
  return under.map((chord) => {
    const pitch = chord.pitches[Number(voice) - 1];
    if (pitch === undefined) throw new Error(`${chord.name} has no voice ${voice}`);
    const beat = Math.max(token.beat, chord.beat);
    const length = Math.min(token.beat + token.length, chord.beat + chord.length) - beat;
    return { pitch: pitch + octaves.length * (octaves.startsWith(',') ? -12 : 12), beat, length };
  });
}

function readNotes(
  line: PartLine,
  part: ScorePart,
  chords: Chord[],
  settings: ScoreSettings,
  barCount: number,
): Note[] {
  const [lowest, highest] = part.instrument.range;
  return readBars(line.text, settings.beats, barCount).flatMap((token) =>
    token.name.split('+').flatMap((name, order) =>
      spell(name, token, chords).map((written) => {
        const pitch = written.pitch + line.shift + settings.transpose;
        if (pitch < pitchOf(lowest) || pitch > pitchOf(highest)) {
          throw new Error(
            `${name} in bar ${Math.floor(token.beat / settings.beats) + 1} is outside ${lowest}-${highest}`,
          );
        }
        const change = chords.find((chord) => chord.beat > written.beat + EPSILON)?.beat ?? barCount * settings.beats;
        const length = Math.max(written.length, part.pedal ? change - written.beat : 0);
        return { pitch, beat: written.beat, length, marks: token.marks, order };
      }),
    ),
  );
}

function joinRepeats(notes: Note[]): Note[] {
  const joined: Note[] = [];
  for (const note of notes.toSorted((a, b) => a.beat - b.beat)) {
    const held = joined.findLast((earlier) => earlier.pitch === note.pitch);
    if (held && held.beat + held.length > note.beat - EPSILON) held.length = note.beat + note.length - held.beat;
    else joined.push({ ...note });
  }
  return joined;
}

function readDynamics(section: Section, start: number, length: number): Point[] {
  return (section.lines.get('dynamics')?.text ?? 'mp').split(/\s+/).map((mark, index, marks) => {
    const value = VELOCITIES[mark];
    if (!value) throw new Error(`unknown dynamic "${mark}"`);
    return { beat: start + (length * index) / marks.length, value };
  });
}

/** The figures belong to a section's last bars, which is where music slows. */
function readPaces(section: Section, barCount: number): number[] {
  const written = section.lines.get('pace')?.text.split(/\s+/).map(positive) ?? [];
  return Array.from({ length: barCount }, (_, bar) => (written[bar - barCount + written.length] ?? 100) / 100);
}

function addSection(score: Score, section: Section, notation: Notation): void {
  if (section.lines.size === 0) throw new Error('it is empty');
  const barCount = Math.max(...[...section.lines.values()].map((line) => countBars(line.text)));
  const chords = within('chords', () => readChords(section, notation, barCount));
  for (const part of score.parts) {
    const line = section.lines.get(part.name);
    const notes = line ? within(part.name, () => readNotes(line, part, chords, score, barCount)) : [];
    part.notes.push(...notes.map((note) => ({ ...note, beat: note.beat + score.length })));
  }
  score.dynamics.push(...readDynamics(section, score.length, barCount * score.beats));
  score.paces.push(...readPaces(section, barCount));
  score.length += barCount * score.beats;
}

export function readScore(text: string): Score {
  const notation = readNotation(text);
  const parts = notation.parts.map((part) => ({ ...part, notes: [] }));
  const score: Score = { ...notation.settings, length: 0, parts, dynamics: [], paces: [] };
  if (notation.sections.length === 0) throw new Error('the score has no sections');
  for (const section of notation.sections)
    within(`section ${section.name}`, () => addSection(score, section, notation));
  for (const part of score.parts) {
    if (part.notes.length === 0) throw new Error(`part ${part.name} never plays`);
    if (part.tied) part.notes = joinRepeats(part.notes);
  }
  return score;
}
