export interface Instrument {
  program: number;
  bank?: number;
  /** The lowest and highest notes that it plays well. */
  range: readonly [string, string];
  /** Decibels that bring it level with the others in this soundfont. */
  trim: number;
  /** Bowed, blown or sung: it can swell within a note. */
  sustains?: true;
  /** Seconds by which it must start early to be heard on the beat. */
  lag?: number;
  /** Seconds between the notes of a chord. */
  roll?: number;
}

export const INSTRUMENTS: Readonly<Record<string, Instrument>> = {
  piano: { program: 0, bank: 8, range: ['A1', 'C7'], trim: -0.5, roll: 0.012 },
  celesta: { program: 8, range: ['C4', 'C8'], trim: 1.5, roll: 0.015 },
  glockenspiel: { program: 9, range: ['G5', 'C8'], trim: 2.5 },
  musicBox: { program: 10, range: ['G3', 'C7'], trim: 6.5, roll: 0.02 },
  vibraphone: { program: 11, range: ['F3', 'F6'], trim: -1.5, roll: 0.02 },
  bells: { program: 14, range: ['C4', 'G5'], trim: -4 },
  harp: { program: 46, range: ['C2', 'G7'], trim: -1, roll: 0.035 },
  pizzicato: { program: 45, range: ['E1', 'E6'], trim: 2.5, roll: 0.006 },
  cello: { program: 42, range: ['C2', 'A4'], trim: -1, sustains: true, lag: 0.03 },
  strings: { program: 48, range: ['E1', 'A6'], trim: 0.5, sustains: true, lag: 0.025 },
  slowStrings: { program: 49, range: ['E1', 'A6'], trim: 0.5, sustains: true, lag: 0.08 },
  tremolo: { program: 44, range: ['C2', 'A6'], trim: 5.5, sustains: true, lag: 0.03 },
  choir: { program: 52, range: ['D2', 'A5'], trim: 3.5, sustains: true, lag: 0.08 },
  oohs: { program: 53, range: ['F3', 'A5'], trim: 0.5, sustains: true, lag: 0.03 },
  horn: { program: 60, range: ['C3', 'F5'], trim: -3, sustains: true, lag: 0.025 },
  oboe: { program: 68, range: ['C4', 'D6'], trim: -4, sustains: true, lag: 0.01 },
  bassoon: { program: 70, range: ['Bb1', 'A4'], trim: -4, sustains: true, lag: 0.01 },
  clarinet: { program: 71, range: ['D3', 'D6'], trim: -1, sustains: true, lag: 0.01 },
  flute: { program: 73, range: ['D4', 'A6'], trim: -2.5, sustains: true, lag: 0.02 },
  glass: { program: 92, range: ['F3', 'C7'], trim: 2.5, sustains: true, lag: 0.08 },
  timpani: { program: 47, range: ['C2', 'A3'], trim: -1.5 },
  taiko: { program: 116, range: ['C2', 'C5'], trim: 0 },
  bassDrum: { program: 116, bank: 8, range: ['C2', 'C5'], trim: 2 },
  woodblock: { program: 115, range: ['C3', 'C7'], trim: 9.5 },
  breath: { program: 121, range: ['C3', 'C7'], trim: -4.5 },
};
