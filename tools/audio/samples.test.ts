import { describe, expect, it } from 'vitest';
import { fold, loopLength, SAMPLE_RATE, sampleCount, seamRatio, secondsOf, startAtRest, trim } from './samples.ts';

function stereo(seconds: number, wave: (time: number) => number) {
  return Float32Array.from({ length: sampleCount(seconds) }, (_, index) => wave(Math.floor(index / 2) / SAMPLE_RATE));
}

const tone = (hertz: number) => (time: number) => Math.sin(2 * Math.PI * hertz * time);
const ringing = (time: number) => tone(220.25)(time) * Math.exp(-2 * time);

describe('fold', () => {
  it('wraps the lead-in onto the end, and a tail of any length onto the start', () => {
    const played = Float32Array.of(100, 200, 1, 2, 3, 4, 10, 20, 30, 40, 1000, 2000);
    expect([...fold(played, 2, 4)]).toEqual([1011, 2022, 133, 244]);
  });

  it('closes the seam that cutting a ringing note would leave', () => {
    const played = stereo(6, (time) => (time < 0.5 ? 0 : ringing(time - 0.5)) * 0.5);
    expect(seamRatio(played.subarray(0, sampleCount(1)))).toBeGreaterThan(100);
    expect(seamRatio(fold(played, 0, sampleCount(1)))).toBeLessThanOrEqual(1);
  });
});

it('gives a loop a length that an MP3 holds exactly, and that is whole at 48 kHz', () => {
  for (let seconds = 60; seconds < 64; seconds += 0.003) {
    const length = loopLength(seconds) / 2;
    expect(length % 1152).toBeGreaterThanOrEqual(47);
    expect((length * 48_000) % SAMPLE_RATE).toBe(0);
    expect(Math.abs(length / SAMPLE_RATE - seconds)).toBeLessThan(0.007);
  }
});

it('turns a loop to start where its wave is at rest', () => {
  const turned = startAtRest(stereo(1, (time) => Math.cos(2 * Math.PI * 220 * time)));
  expect(secondsOf(turned)).toBe(1);
  expect(Math.abs(turned[0] ?? 1)).toBeLessThan(0.02);
  expect(seamRatio(turned)).toBeLessThanOrEqual(1);
});

describe('seamRatio', () => {
  it('passes whole cycles and catches a broken one', () => {
    expect(seamRatio(stereo(1, tone(220)))).toBeLessThanOrEqual(1);
    expect(seamRatio(stereo(1, tone(220.01)))).toBeGreaterThan(2);
  });

  it.each([0, 1])('catches a click in channel %i alone', (channel) => {
    const loop = stereo(1, tone(220));
    loop[channel] = 0.01;
    expect(seamRatio(loop)).toBeGreaterThan(2);
  });
});

describe('trim', () => {
  const kept = trim(stereo(8, (time) => (time < 1 ? 0 : ringing(time - 1))));

  it('starts at once and ends where the tail is 48 dB down', () => {
    expect(kept[0]).toBeGreaterThan(0);
    expect(secondsOf(kept)).toBeCloseTo(Math.log(250) / 2, 1);
  });

  it('fades to nothing', () => {
    expect(Math.abs(kept.at(-1) ?? 1)).toBeLessThan(1e-6);
  });

  it('keeps the channels on their sides when the right one speaks first', () => {
    const played = stereo(1, () => 0).map((_, index) => (index > 100 && index % 2 === 1 ? 0.5 : 0));
    expect([...trim(played).subarray(0, 4)]).toEqual([0, 0.5, 0, 0.5]);
  });
});
