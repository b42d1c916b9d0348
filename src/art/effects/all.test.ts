import { expect, test } from 'vitest';
import { EFFECTS } from './all.ts';

/** Roughly the share of the picture that is lit, less the share that is darkened. */
const lightOf = ({ darkness = 0, dusk = 0, sparks }) =>
  sparks.reduce((sum, { size, alpha }) => sum + alpha * (size / 1000) ** 2, 0) - darkness - dusk;

// A shake is the camera's own, and draws nothing.
const drawn = [...EFFECTS].filter(([effect]) => effect !== 'shake');

test.each(drawn)('%s, played over and over, flashes under three times a second', (_, { frame, milliseconds }) => {
  const light = Array.from({ length: 400 }, (_, step) => lightOf(frame(step / 400, 0)));
  const peaks = light.filter((now, step) => now > light.at(step - 1) && now >= light[(step + 1) % light.length]);
  expect(peaks.length / (milliseconds / 1000)).toBeLessThan(3);
});

test.each(drawn)('%s is seen, and leaves nothing behind', (_, { frame }) => {
  const strength = ({ darkness = 0, dusk = 0, sparks }) => Math.max(darkness, dusk, ...sparks.map((it) => it.alpha));
  expect(strength(frame(0.3, 0))).toBeGreaterThan(0.1);
  expect(strength(frame(1, 0))).toBeCloseTo(0);
});
