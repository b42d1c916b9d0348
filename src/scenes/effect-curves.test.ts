import { expect, test } from 'vitest';
import { EFFECT_MILLISECONDS, effectFrame } from './effect-curves.ts';

/** Roughly the share of the picture that is lit, less the share that is darkened. */
const lightOf = ({ darkness = 0, dusk = 0, sparks }) =>
  sparks.reduce((sum, { size, alpha }) => sum + alpha * (size / 1000) ** 2, 0) - darkness - dusk;

// A shake is the camera's own, and draws nothing.
const drawn = Object.entries(EFFECT_MILLISECONDS).filter(([effect]) => effect !== 'shake');

test.each(drawn)('%s, played over and over, flashes under three times a second', (effect, milliseconds) => {
  const light = Array.from({ length: 400 }, (_, step) => lightOf(effectFrame(effect, step / 400)));
  const peaks = light.filter((now, step) => now > light.at(step - 1) && now >= light[(step + 1) % light.length]);
  expect(peaks.length / (milliseconds / 1000)).toBeLessThan(3);
});

test.each(drawn)('%s is seen, and leaves nothing behind', (effect) => {
  const strength = ({ darkness = 0, dusk = 0, sparks }) => Math.max(darkness, dusk, ...sparks.map((it) => it.alpha));
  expect(strength(effectFrame(effect, 0.3))).toBeGreaterThan(0.1);
  expect(strength(effectFrame(effect, 1))).toBeCloseTo(0);
});
