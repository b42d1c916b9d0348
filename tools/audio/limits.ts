import type { Levels } from './studio.ts';

export interface Reading extends Levels {
  seconds: number;
  /** Only loops have one. */
  seam?: number;
}

/** What is wrong with an encoded file, given the loudness and length that it was meant to have. */
export function faultsOf(reading: Reading, loudness: number, seconds: number): string[] {
  const rules: [boolean, string][] = [
    [Math.abs(reading.loudness - loudness) <= 1, `loudness is not within 1 LU of ${loudness} LUFS`],
    [reading.truePeak < -1, 'true peak is not under -1 dBTP'],
  ];
  if (reading.seam !== undefined) {
    rules.push(
      [reading.seconds >= 45 && reading.seconds <= 90, 'the loop is not 45 to 90 s long'],
      [reading.seconds === seconds, 'encoding changed the length of the loop'],
      [reading.seam <= 2, 'the seam clicks'],
    );
  }
  return rules.filter(([holds]) => !holds).map(([, fault]) => fault);
}
