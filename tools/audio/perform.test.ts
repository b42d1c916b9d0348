import toneMidi from '@tonejs/midi';
import { expect, it } from 'vitest';
import { dynamicAt, LEAD_IN, perform, secondsAt } from './perform.ts';
import { readScore } from './score.ts';

const scoreOf = (music: string, instrument = 'harp') =>
  readScore(`tempo 60\npart tune ${instrument}\nsection A\n${music}`);
const tracksOf = (bytes: Uint8Array) => new toneMidi.Midi(bytes).tracks.filter((track) => track.notes.length > 0);

function ensemble(size: number) {
  const names = Array.from({ length: size }, (_, index) => `harp${index}`);
  return readScore(`${names.map((name) => `part ${name} harp\n`).join('')}section A\n${names.join(', ')}: C4`);
}

it('slows only the last bars of a section', () => {
  const score = scoreOf('tune: C4 | C4 | C4\npace: 80 50');
  expect([4, 8, 10, 12].map((beat) => secondsAt(score, beat))).toEqual([4, 9, 13, 17]);
});

it('glides between dynamics, and home again only in a loop', () => {
  const score = scoreOf('tune: C4 | C4\ndynamics: pp ff');
  expect([0, 2, 4, 6].map((beat) => dynamicAt(score, beat, true))).toEqual([50, 75, 100, 75]);
  expect(dynamicAt(score, 6, false)).toBe(100);
});

it('plays the written pitches, with their accents and staccato', () => {
  const [plain, strong, soft, short] =
    tracksOf(perform(scoreOf("tune: r:.5 C4:1 D4! E4? F4':.5"), false))[0]?.notes ?? [];
  expect([plain, strong, soft, short].map((note) => note?.name)).toEqual(['C4', 'D4', 'E4', 'F4']);
  expect(plain?.time).toBeCloseTo(LEAD_IN + 0.5, 2);
  expect(strong?.velocity).toBeGreaterThan(plain?.velocity ?? 1);
  expect(soft?.velocity).toBeLessThan(plain?.velocity ?? 0);
  expect(short?.duration).toBeLessThan(0.3);
});

it('lets go of a note before striking it again', () => {
  const [first, second] = tracksOf(perform(scoreOf('tune: C4:2 C4', 'strings'), true))[0]?.notes ?? [];
  expect((first?.time ?? 9) + (first?.duration ?? 9)).toBeLessThan(second?.time ?? 0);
});

it('gives the same performance every time', () => {
  const score = scoreOf('tune: C4:1 D4 E4 F4', 'strings');
  expect(perform(score, true)).toEqual(perform(score, true));
});

it('gives each part a channel of its own, and never the drum channel', () => {
  const channels = tracksOf(perform(ensemble(15), true)).map((track) => track.channel);
  expect(channels).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15]);
  expect(() => perform(ensemble(16), true)).toThrow('a score holds at most 15 parts');
});
