import { expect, it } from 'vitest';
import { faultsOf } from './limits.ts';

const LOOP = { loudness: -20, truePeak: -3, seconds: 60, seam: 0.5 };

it.each([{}, { loudness: -21 }, { loudness: -19 }, { truePeak: -1.1 }, { seam: 2 }, { seconds: 45 }, { seconds: 90 }])(
  'passes a loop with %j',
  (change) => {
    const reading = { ...LOOP, ...change };
    expect(faultsOf(reading, -20, reading.seconds)).toEqual([]);
  },
);

it.each([
  [{ loudness: -21.1 }, 'loudness is not within 1 LU of -20 LUFS'],
  [{ loudness: -18.9 }, 'loudness is not within 1 LU of -20 LUFS'],
  [{ loudness: Number.NaN }, 'loudness is not within 1 LU of -20 LUFS'],
  [{ truePeak: -1 }, 'true peak is not under -1 dBTP'],
  [{ seam: 2.1 }, 'the seam clicks'],
  [{ seam: Number.NaN }, 'the seam clicks'],
  [{ seconds: 44 }, 'the loop is not 45 to 90 s long'],
  [{ seconds: 91 }, 'the loop is not 45 to 90 s long'],
])('fails a loop with %o', (change, fault) => {
  const reading = { ...LOOP, ...change };
  expect(faultsOf(reading, -20, reading.seconds)).toEqual([fault]);
});

it('notices a single sample of padding on a loop', () => {
  expect(faultsOf({ ...LOOP, seconds: 60 + 1 / 44_100 }, -20, 60)).toEqual(['encoding changed the length of the loop']);
});

it('holds an effect to its own loudness and to no length', () => {
  expect(faultsOf({ loudness: -32, truePeak: -12, seconds: 0.3 }, -32, 0.28)).toEqual([]);
});
