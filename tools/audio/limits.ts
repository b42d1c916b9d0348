import type { Levels } from './studio.ts';

export interface Measurement extends Levels {
  seconds: number;
  /** Only loops have one. */
  seam?: number;
}

/** The shortest and longest that a loop may be, in seconds. */
type Span = readonly [number, number];
export const TRACK_SPAN: Span = [45, 90];
export const BED_SPAN: Span = [15, 30];

/** What is wrong with an encoded file, given the loudness and length that it was meant to have. */
export function faultsOf(
  reading: Measurement,
  loudness: number,
  seconds: number,
  [shortest, longest]: Span = TRACK_SPAN,
): string[] {
  const rules: [boolean, string][] = [
    [Math.abs(reading.loudness - loudness) <= 1, `loudness is not within 1 LU of ${loudness} LUFS`],
    [reading.truePeak < -1, 'true peak is not under -1 dBTP'],
  ];
  if (reading.seam !== undefined) {
    rules.push(
      [reading.seconds >= shortest && reading.seconds <= longest, `the loop is not ${shortest} to ${longest} s long`],
      [reading.seconds === seconds, 'encoding changed the length of the loop'],
      [reading.seam <= 2, 'the seam clicks'],
    );
  }
  return rules.filter(([holds]) => !holds).map(([, fault]) => fault);
}
