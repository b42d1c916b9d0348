import { pitchOf } from './bars.ts';
import { INSTRUMENTS, type Instrument } from './instruments.ts';

const SETTINGS = { tempo: 80, beats: 4, transpose: 0, room: 70, loudness: -20 };

export type ScoreSettings = typeof SETTINGS;

export interface ScorePart {
  name: string;
  instrument: Instrument;
  pan: number;
  level: number;
  cents: number;
  /** Notes ring until the chord changes. */
  pedal: boolean;
  /** A repeated pitch is held instead of being struck again. */
  tied: boolean;
}

export interface PartLine {
  text: string;
  shift: number;
}

export interface Section {
  name: string;
  lines: Map<string, PartLine>;
}

/** A score's text, sorted into its statements. */
export interface Notation {
  settings: ScoreSettings;
  voicings: Map<string, number[]>;
  parts: ScorePart[];
  sections: Section[];
}

/** Prefixes any error with the place in the score that caused it. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
}

export function numberOf(word: string | undefined): number {
  if (!word || !Number.isFinite(Number(word))) throw new Error(`"${word ?? ''}" is not a number`);
  return Number(word);
}

export function positive(word: string | undefined): number {
  if (numberOf(word) <= 0) throw new Error(`${word} is not above zero`);
  return numberOf(word);
}

function readPart([name = '', instrumentName = '', ...options]: string[], earlier: ScorePart[]): ScorePart {
  if (earlier.some((part) => part.name === name)) throw new Error(`there is already a part "${name}"`);
  const instrument = INSTRUMENTS[instrumentName];
  if (!instrument) throw new Error(`unknown instrument "${instrumentName}"`);
  const part: ScorePart = { name, instrument, pan: 0, level: 0, cents: 0, pedal: false, tied: false };
  for (const [option, value] of options.map((text) => text.split('='))) {
    if (option === 'pedal' || option === 'tied') part[option] = true;
    else if (option === 'pan' || option === 'level' || option === 'cents') part[option] = numberOf(value);
    else throw new Error(`unknown option "${option}"`);
  }
  return part;
}

function readSection([name = '', from, source]: string[], earlier: Section[]): Section {
  if (from && (from !== 'from' || !source)) throw new Error('write "section NAME" or "section NAME from EARLIER"');
  const model = earlier.find((section) => section.name === source);
  if (source && !model) throw new Error(`no earlier section "${source}"`);
  return { name, lines: new Map(model?.lines) };
}

function addLine(labels: string, text: string, notation: Notation): void {
  const section = notation.sections.at(-1);
  if (!section) throw new Error('music must follow a section');
  const known = ['chords', 'dynamics', 'pace', ...notation.parts.map((part) => part.name)];
  for (const label of labels.split(/,\s*/)) {
    const [name = '', shift = '0'] = label.split(/(?=[+-])/);
    if (!known.includes(name)) throw new Error(`unknown part "${name}"`);
    section.lines.set(name, { text, shift: numberOf(shift) });
  }
}

function readStatement(statement: string, notation: Notation): void {
  const [, labels, text] = /^([^:]+):\s+(.+)$/.exec(statement) ?? [];
  const [keyword = '', ...words] = statement.split(/\s+/);
  if (labels && text) addLine(labels, text, notation);
  else if (keyword === 'part') notation.parts.push(readPart(words, notation.parts));
  else if (keyword === 'section') notation.sections.push(readSection(words, notation.sections));
  else if (keyword === 'chord') notation.voicings.set(words[0] ?? '', words.slice(1).map(pitchOf));
  else if (keyword === 'tempo' || keyword === 'beats') notation.settings[keyword] = positive(words[0]);
  else if (keyword in SETTINGS) notation.settings[keyword as keyof ScoreSettings] = numberOf(words[0]);
  else throw new Error('not a statement');
}

export function readNotation(text: string): Notation {
  const notation: Notation = { settings: { ...SETTINGS }, voicings: new Map(), parts: [], sections: [] };
  const statements = text
    .replace(/\/\/.*/g, '')
    .replace(/\s*\n\s*\|/g, ' |')
    .split('\n')
    .map((statement) => statement.trim());
  for (const statement of statements.filter(Boolean)) {
    within(`"${statement.slice(0, 30)}"`, () => readStatement(statement, notation));
  }
  return notation;
}
